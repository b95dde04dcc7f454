#include "engine/games/rows/RowRules.h"
#include "engine/records/GameLines.h"
#include "engine/records/GameText.h"
#include "engine/records/Psq.h"
#include "engine/records/Records.h"
#include "engine/records/RenLib.h"
#include "engine/records/Sgf.h"
#include "tests/support/FirstRecord.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

/// Trees, and the readers that give them.
class TreeTest : public QObject {
    Q_OBJECT

    static TreeRecord treeIn(std::string_view text) { return listGames(text).front().read(); }
    static QString mainLineIn(std::string_view text)
    {
        return textOf(treeIn(text).record.game.board());
    }

    static auto outlineOf(const GameTree& tree)
    {
        std::vector<std::tuple<Cell, Mark, std::size_t, GameTree::Notes>> outline;
        for (GameTree::Node node = GameTree::root; node != GameTree::none;
             node = tree.following(node))
            outline.emplace_back(tree.move(node), tree.mover(node), tree.children(node).size(),
                                 tree.notes(node));
        return outline;
    }

    static GameTree randomTree(const Rules& rules, Rng& random)
    {
        const std::vector<std::string> pieces{"]", "\\", "[", "(;", ")", "<b>", "花", "a b", ":"};
        const auto anyCell = [&] { return rules.cellAt(randomBelow(rules.cellCount(), random)); };
        const auto anyMark = [&] { return moverAfter(randomBelow(2, random)); };
        GameTree tree;
        if (randomBelow(2, random) == 0)
            tree.editNotes(GameTree::root).change = Setup{{{anyCell(), anyMark()}}, anyMark()};
        for (int left = randomBelow(60, random); left > 0; --left) {
            const GameTree::Node parent = randomBelow(tree.size(), random);
            const int kind = randomBelow(12, random);
            const bool beginsGame = parent == GameTree::root && !tree.notes(parent).change;
            if (kind == 0)
                tree.addChange(parent,
                               {{{anyCell(), Mark::None}, {anyCell(), anyMark()}}, anyMark()});
            else
                tree.add(parent, kind == 1 ? passMove : anyCell(),
                         beginsGame ? Mark::X : anyMark());
            GameTree::Notes& notes = tree.editNotes(randomBelow(tree.size(), random));
            if (kind % 3 == 0)
                notes.comment += pickAny(pieces, random) + '\n';
            else if (kind % 3 == 1)
                notes.labels[anyCell()] = pickAny(pieces, random);
            else
                notes.otherProperties = R"(5A[a\:b][\]])";
        }
        return tree;
    }

private slots:
    void randomTreesSurviveSgf()
    {
        Rng random(1);
        for (int sample = 0; sample < samples(1000); ++sample) {
            const Rules rules = randomRules(26, random);
            TreeRecord whole{.tree = randomTree(rules, random)};
            whole.referee(rules);
            const std::string sgf = writeSgfTree(whole);
            const TreeRecord again = treeIn(sgf);
            QVERIFY2(outlineOf(again.tree) == outlineOf(whole.tree), sgf.c_str());
            QCOMPARE(writeSgfTree(again), sgf);
        }
    }

    void linesArePromotedAndRemoved()
    {
        TreeRecord whole = treeIn("(;SZ[3];B[aa](;W[bb];B[cc])(;W[ab](;B[ba])(;B[ca]))(;W[ac]))");
        GameTree& tree = whole.tree;
        const auto mainLine = [&] {
            return textOf(tree.lineThrough(tree.endOfLine(GameTree::root), {}).game.board());
        };
        QCOMPARE(tree.leafCount(), 4);
        const GameTree::Node second = tree.childWith(1, cellOf("a2"));
        tree.promote(tree.childWith(second, cellOf("c3")));
        QCOMPARE(mainLine(), "3x3:3 a3 a2 c3");
        tree.remove(second);
        tree.remove(tree.childWith(1, cellOf("a1")));
        tree.add(1, cellOf("c2"), Mark::O);
        QCOMPARE(mainLine(), "3x3:3 a3 b2 c1");
        QCOMPARE(tree.leafCount(), 2);
    }

    void depthDoesNotUseTheStack()
    {
        const int depth = samples(300'000);
        const QByteArray deep =
            "(;B[hh]" + QByteArray("(;W[aa])(;W[ab]").repeated(depth) + QByteArray(depth + 1, ')');
        const TreeRecord whole = treeIn(deep.toStdString());
        QCOMPARE(treeIn(writeSgfTree(whole)).tree.leafCount(), depth + 1);
    }

    void diagramsAreSetUps()
    {
        for (const auto& [sgf, game] :
             {std::pair{"(;AB[aa][bb])", "15x15:5 x=a15b14"},
              {"(;AB[aa]AW[bb];W[cc])", "15x15:5 x=a15 o=b14 turn=o c13"},
              {"(;AB[aa]AW[bb]PL[B])", "15x15:5 x=a15 o=b14"},
              {"(;SZ[3]AB[aa:ab]AW[cc](;B[ac])(;B[bb]))", "3x3:3 x=a2a3 o=c1 a1"},
              {"(;B[aa];W[bb];AE[aa];W[cc])", "15x15:5 o=b14 turn=o c13"},
              {"(;(;AW[aa][bb];B[cc])(;AB[dd]))", "15x15:5 o=a15b14 c13"}})
            QCOMPARE(mainLineIn(sgf), game);
        QVERIFY_THROWS_EXCEPTION(RecordError, treeIn("(;SZ[3]AB[aa:ac]AW[ba:bc])"));
    }

    void otherRulesBringBackTheMovesAfterAWin()
    {
        TreeRecord whole = treeIn("a1 a3 b1 b3 c1 c3 e1 e3 f1 h8 d1 h9");
        QCOMPARE(whole.record.game.length(), 11);
        whole.assume({19, 19, 5, Overline::DoesNotWin});
        QVERIFY(whole.record.game.length() == 12 && !whole.record.illegalMove &&
                whole.rules().width() == 19);

        TreeRecord sized = treeIn("(;SZ[9];B[aa])");
        sized.assume(renjuRules());
        QCOMPARE(rulesText(sized.rules()), "9x9:5:renju");
        sized.assume(Rules::gomoku());
        QVERIFY(sized.rules().isOf(renjuReferee()));
    }

    void movesTriedAfterAResignationAreNotTheGame()
    {
        TreeRecord whole = treeIn("(;RE[B+R];B[hh])");
        whole.tree.add(1, cellOf("a1"), Mark::O);
        whole.referee();
        const TreeRecord again = treeIn(writeSgfTree(whole));
        QVERIFY(again.tree.size() == 3 && again.record.game == gameOf("h8"));
        QCOMPARE(again.record.ending(), Ending::resignationBy(Mark::O));
    }

    void aMoveOffTheBoardKeepsItsPlaceAndItsLine()
    {
        const std::string sgf = writeSgfTree(treeIn("(;B[hh](;W[zz];B[aa]C[kept])(;W[ii]))"));
        QCOMPARE(mainLineIn(sgf), "15x15:5 h8");
        QVERIFY(sgf.find("C[kept]") != std::string::npos);
    }

    void linesAreGamesUnlessTheyReadAsOne()
    {
        const std::string row =
            "a1 a2 a3 a4 b2 b1 b4 b3 c1 c2 c3 c4 d2 d1 d4 d3 e1 e2 e3 e4 f2 f1 f4 f3\n";
        for (const auto& [text, games] : std::initializer_list<std::pair<std::string, std::size_t>>{
                 {"h8 i9 j10\r\n\r\na1 b2 c3 d4\r\n", 2},
                 {"h8i9j10\nh8i8", 2},
                 {"3x3 b2\n4x4 a1\nb2", 2},
                 {row + row, 2},
                 {"h8\ni9\nj10\n", 1},
                 {"1. h8 i9 2. a1 a2\n3. b1 b2 4. c1 c2", 1},
                 {"15x15\nh8 i9 j10\na1 b2 c3", 1},
                 {row + "h8 h9 h10", 1}})
            QVERIFY2(listGames(text).size() == games, text.c_str());
        QCOMPARE(textOf(readOffsets("0,0, -1,2,\r", Rules::gomoku())->game.board()),
                 "15x15:5 h8 g6");
        QVERIFY(!readOffsets("15x15 h8", Rules::gomoku()));
    }

    void playOkNamesGoBySeat()
    {
        const GameList games = listGames(
            "[Black \"Ada\"]\n[White \"Bo\"]\n\n1. h8 h9 2. j10 black 3. a1 0-1\n\n"
            "[Black \"Cy\"]\n[White \"Di\"]\n\n1. h8 h9 2. j10 a1 3. a2 -- 4. black b1 1/2-1/2");
        const Record first = games.at(0).read().record;
        QCOMPARE(first.xName + first.oName, "BoAda");
        QCOMPARE(first.ending(), Ending::unstated(Result::XWins));
        const Record second = games.at(1).read().record;
        QCOMPARE(textOf(second.game.board()), "15x15:5:exact h8 h9 j10 a1 a2 b1");
        QVERIFY(second.xName == "Cy" && second.declared == Ending::unstated(Result::Draw) &&
                second.opening.rule() == OpeningRule::Swap2);
    }

    void psqKeepsItsNames()
    {
        const Record read = readRecord("Piskvorky 15x15, 11:11, 1\n8,8,0\nAda\nBo\n-1\n1,Renju\n");
        QVERIFY(read.xName == "Bo" && read.oName == "Ada" && read.hasComputer &&
                read.game.rules().isOf(renjuReferee()));
        QCOMPARE(writePsq({gameOf("h8"), "1,2", ""}),
                 "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n1 2\r\n?\r\n-1\r\n");
    }

    void binaryFormatsAreRead()
    {
        const std::string header = "\xFFRenLib\xFF" + std::string(12, '\3');
        const auto read = [&](const char* hex) {
            return readRenLib(header + QByteArray::fromHex(hex).toStdString(),
                              [](std::string_view text) { return std::string(text); });
        };
        // h8 with a comment, then h9 with a label, or a pass and i8.
        const TreeRecord whole = read("7808 4869 0000 68c1 0001 4100 0000 7940");
        QCOMPARE(writeSgfTree(whole), "(;FF[4]GM[4]CA[UTF-8]SZ[15]NA[15x15:5:renju]\n;B[hh]LB[hg:A]"
                                      "C[Hi]\n(;W[hg])\n(;W[];B[ih]))\n");
        QVERIFY(!whole.record.isCutShort && read("7800 68c0").record.isCutShort);
        QVERIFY_THROWS_EXCEPTION(RecordError, read("7800 f140"));
        QCOMPARE(textOf(readPos("\x02\x70\x61").record.game.board()), "15x15:5:renju h8 h9");
        QCOMPARE(mainLineIn("9\n12\n2\n0 11\n-1 -1\n"), "12x9:5 l9 pass");
    }
};

NOUGHTS_TEST(TreeTest)
#include "TreeTest.moc"
