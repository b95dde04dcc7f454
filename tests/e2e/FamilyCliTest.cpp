#include "engine/games/Games.h"
#include "engine/games/rows/RowRules.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "ui/words/VariantWords.h"

#include <QJsonArray>

using namespace noughts;
using namespace noughts::test;

/// The games that are not k in a row, in the terminal.
class FamilyCliTest : public QObject {
    Q_OBJECT

    static void addOtherGames()
    {
        QTest::addColumn<QString>("name");
        for (const Referee* game : allGames()) {
            const QString name = QString::fromUtf8(game->traits().name);
            if (!isRowGame(Rules::usual(*game)))
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    static ProgramRun twoPeoplePlay(const QString& game, const QByteArray& input)
    {
        return cli({"play", game, "--x", "human", "--o", "human"}, input);
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void eachIsPlayedStoredConvertedAndCoached_data() { addOtherGames(); }

    void eachIsPlayedStoredConvertedAndCoached()
    {
        QFETCH(QString, name);
        const QStringList limits{"--nodes", "20000", "--seed", "1", "--json"};
        const ProgramRun played = cli({"play", name, "--x", "best", "--o", "beginner", "--rounds",
                                       "1", "--seed", "1", "--nodes", "2000"});
        QVERIFY(played.out.contains(VariantWords::of(gameOf(name).rules().referee()).rule));
        const QString game = played.out.section("Game: ", 1).section(u'\n', 0, 0);
        QVERIFY2(game.contains(u':' + name + u' '), qPrintable(played.out));
        QCOMPARE(cli({"history", "--json"}).json()["game"], game);
        const QString file = m_sandbox->path("game.sgf");
        QCOMPARE(cli({"convert", game, file}).status, 0);
        QCOMPARE(cli({"show", file, "--json"}).json()["game"], game);
        QCOMPARE(cli(QStringList{"review", file} + limits).json()["moves"].toArray().size(),
                 game.count(u' '));

        const QJsonArray allowed = cli({"show", name, "--json"}).json()["allowed"].toArray();
        const QJsonObject hint = cli(QStringList{"hint", name} + limits).json();
        QVERIFY(allowed.contains(hint["move"]) && !hint["reason"].toString().isEmpty());
        QVERIFY(allowed.contains(cli(QStringList{"move", name} + limits).json()["move"]));
        QCOMPARE(cli(QStringList{"analyse", name} + limits).json()["moves"].toArray().size(),
                 allowed.size());
        const QJsonObject match = cli({"match", "easy", "random", "--rules", name, "--games", "2",
                                       "--seed", "1", "--json"})
                                      .json();
        QCOMPARE(match["games"], 2);
    }

    void aPuzzlesSolutionWins_data() { addOtherGames(); }

    void aPuzzlesSolutionWins()
    {
        QFETCH(QString, name);
        const QJsonObject puzzle =
            cli({"puzzle", name, "--seed", "1", "--nodes", "20000000", "--json"}).json();
        const QString game = puzzle["game"].toString();
        const QStringList solution = puzzle["solution"].toVariant().toStringList();
        const QJsonObject solved = cli({"solve", game, "--json"}).json();
        QCOMPARE(solved["value"], "win");
        QCOMPARE(solved["plies"].toInt(), solution.size());
        QCOMPARE(gameOf(game + u' ' + solution.join(u' ')).finalResult(),
                 winFor(gameOf(game).board().toMove()));
    }

    void whatCannotHoldAGameRefusesItByName_data() { addOtherGames(); }

    void whatCannotHoldAGameRefusesItByName()
    {
        QFETCH(QString, name);
        const QString engine = "engine:" + programPath("pbrain-noughts");
        for (const ProgramRun& run :
             {cli({"convert", name, m_sandbox->path("game.psq")}),
              cli({"move", name, "--player", engine}),
              cli({"match", engine, "easy", "--rules", name}),
              cli({"play", name, "--x", engine, "--o", "easy", "--rounds", "1"})}) {
            QCOMPARE(run.status, 2);
            QVERIFY2(QString(run.err)
                         .replace(u'è', u'e')
                         .contains(name.section(u':', -1), Qt::CaseInsensitive),
                     qPrintable(run.err));
        }
    }

    void aRefusalDoesNotContradictItself()
    {
        const QString file = m_sandbox->path("game.psq");
        QVERIFY(cli({"convert", "15x15:5:misere", file}).err.contains("cannot name its rules"));
        QCOMPARE(cli({"convert", "15x15 h8", file}).status, 0);
        QVERIFY(cli({"show", file, "--rules", "ultimate"})
                    .err.contains(R"(always 9x9:3, but the rules are "15x15:3:ultimate")"));
    }

    void aSetUpComesBackFromFilesAndTheStore_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("due board") << "9x9:3:ultimate x=a1 o=e5 turn=o board=h8 g9";
        QTest::newRow("no marks") << "9x9:3:ultimate:majority board=b2 c3";
        QTest::newRow("gravity") << "7x6:4:gravity x=d1 o=c1d2 d3";
    }

    void aSetUpComesBackFromFilesAndTheStore()
    {
        QFETCH(QString, game);
        for (const QString& file : {m_sandbox->path("game.sgf"), m_sandbox->path("game.txt")}) {
            QCOMPARE(cli({"convert", game, file}).status, 0);
            QCOMPARE(cli({"show", file, "--json"}).json()["game"], game);
        }
        QCOMPARE(twoPeoplePlay(game, "resign\n").status, 0);
        QCOMPARE(cli({"history", "--json"}).json()["game"], game);
    }

    void smallBoardsAreDrawnWithTheirWinnersAndWhereToPlay()
    {
        const QString game = "ultimate x=a7b7c7 o=d7e8f9 board=h8 i9";
        const QString page = cli({"show", game}).out;
        QVERIFY2(page.contains(R"(
   +---------+---------+---------+
 9 | \     / |  .---.  | *  * (X)|
 8 |    X    | |  O  | | *  *  * |
 7 | /     \ |  '---'  | *  *  * |
   +---------+---------+---------+
 6 | .  .  . | .  .  . | .  .  . |
)"),
                 qPrintable(page));
        QVERIFY(
            page.contains("     a  b  c   d  e  f   g  h  i\nO must play in the top right board."));
        const QJsonObject shown = cli({"show", game, "--json"}).json();
        QCOMPARE(shown["due"], "h8");
        QCOMPARE(shown["boards"]["b8"], "x");
        QCOMPARE(shown["boards"]["h8"], "open");
    }

    void aResignationLeavesNoSignOfPlay_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("sign");
        QTest::newRow("due board") << "ultimate e5" << "*  *  *";
        QTest::newRow("vanishing mark") << "vanishing a1 b2 a2 a3 c1 c2" << " 1  x ";
    }

    void aResignationLeavesNoSignOfPlay()
    {
        QFETCH(QString, game);
        QFETCH(QString, sign);
        const QString before = cli({"show", game}).out;
        QVERIFY2(before.contains(sign), qPrintable(before));
        const QString played = twoPeoplePlay(game, "resign\n").out;
        QVERIFY2(played.contains("resigned"), qPrintable(played));
        QCOMPARE(played.count(sign), before.count(sign));

        const QString file = m_sandbox->path("game.sgf");
        QCOMPARE(cli({"convert", game, file}).status, 0);
        writeFile(file, readFile(file).replace("(;", "(;RE[B+R]"));
        const QString after = cli({"show", file}).out;
        QVERIFY2(after.contains("resigned") && !after.contains(sign), qPrintable(after));
        const QJsonObject shown = cli({"show", file, "--json"}).json();
        QVERIFY(shown["due"].isNull() && shown["vanishing"].isNull());
        QVERIFY(shown["allowed"].toArray().isEmpty());
    }

    void anEndWithNoRowGivesTheCountOfBoards()
    {
        const QString moves =
            " b7 f1 h2 d5 b6 e7 e2 e5 f5 h4 d1 c3 h8 f6 i7 h1 e1 f2 h6 d9 a9 c9 g7 b3 e8 f4 i2 g4 "
            "c2 g6 b9 d8 a6 c8 g5 a5 b4 f3 i8 i4 g2 b5 d6 c7 d7 b2 e6 f7 g9 a2 a4 b1 f9 d4 c5 c4";
        QVERIFY(twoPeoplePlay("ultimate" + moves, "c6\n")
                    .out.contains("It's a draw\nNo board is left, and nobody has three in a row: "
                                  "X has won 4, and O 5"));
        QVERIFY(
            twoPeoplePlay("ultimate:majority" + moves, "c6\n")
                .out.contains("Player 2 wins\nNo board is left, and O has won more of them: 5–4"));
        const ProgramRun history = cli({"history", "--json"});
        QCOMPARE(history.json(1)["result"], "o");
        QCOMPARE(history.json(1)["ending"], "closed");
    }

    void aColumnIsNamedByItsLetterOrNumber()
    {
        const QString out = twoPeoplePlay("8x4:gravity", "d\nD\n3\nh\nc2\nhelp\n").out;
        QVERIFY2(out.contains("Game: 8x4:4:gravity d1 d2 c1 h1 c2"), qPrintable(out));
        QVERIFY(out.contains(" 1 | .  .  X  X  .  .  .  O |\n   +------------------------+\n"));
    }

    void aRefusalSaysWhy_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("why");
        QTest::newRow("vanishing") << "vanishing a1 b2 a2 a3 c1 c2" << "a1"
                                   << "a1 is not free yet";
        QTest::newRow("in the air") << "gravity d" << "d4"
                                    << "d4 has nothing beneath it: a disc there falls to d2";
        QTest::newRow("full column") << "gravity d d d d d d" << "d" << " is full";
        QTest::newRow("wrong board") << "ultimate e5" << "a1"
                                     << "a1 is in the wrong board: O was sent to the centre board";
        QTest::newRow("won board") << "ultimate o=a1b1c1" << "a1"
                                   << "a1 is in a board that O has already won";
        QTest::newRow("full board") << "ultimate x=a1c1a2b3c2 o=b1b2a3c3" << "b2"
                                    << "b2 is in a board that is full";
    }

    void aRefusalSaysWhy()
    {
        QFETCH(QString, game);
        QFETCH(QString, move);
        QFETCH(QString, why);
        const QString typed = twoPeoplePlay(game, move.toUtf8()).out;
        QVERIFY2(typed.contains(why), qPrintable(typed));
        const QString read = cli({"show", game + u' ' + move}).err;
        QVERIFY2(read.contains(why), qPrintable(read));
    }

    void aPassIsRefusedInASentence()
    {
        QVERIFY(
            twoPeoplePlay("misere", "pass\n").out.contains("\nA pass is allowed only in renju"));
    }

    void aReviewSaysWhenTheOtherMovesAreProvedToLose()
    {
        QVERIFY(
            cli({"review", "misere b2 a1"}).out.contains("X finds b2. Every other move loses."));
    }

    void solveGivesTheLengthOfAWin()
    {
        const QJsonObject answer = cli({"solve", "vanishing", "--json"}).json();
        QCOMPARE(answer["value"], "win");
        QCOMPARE(answer["plies"], 13);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(FamilyCliTest)
#include "FamilyCliTest.moc"
