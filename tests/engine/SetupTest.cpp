#include "engine/coach/BestLines.h"
#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/patterns/PatternBoard.h"
#include "engine/records/GameText.h"
#include "engine/records/Sgf.h"
#include "engine/search/Level.h"
#include "tests/support/Crowded.h"
#include "tests/support/FirstRecord.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <set>

using namespace noughts;
using namespace noughts::test;

/// Positions that no game need lead to, and passes outside renju.
class SetupTest : public QObject {
    Q_OBJECT

    /// With counts as uneven as they come, and no line.
    static Setup randomSetup(const Rules& rules, int freeCells, Rng& random)
    {
        Setup setup;
        const int percentOfX = 25 + randomBelow(50, random);
        for (int tries = 0; std::ssize(setup.marks) + freeCells < rules.cellCount() && tries < 1000;
             ++tries) {
            Setup next = setup;
            next.marks[rules.cellAt(randomBelow(rules.cellCount(), random))] =
                randomBelow(100, random) < percentOfX ? Mark::X : Mark::O;
            if (!Board(rules, next).isOver())
                setup = next;
        }
        return setup;
    }

    static Value plainValue(Board board, PlainSearch& plain)
    {
        if (plain.wins(board, board.toMove(), 99))
            return Value::Win;
        return plain.wins(board, opponent(board.toMove()), 99) ? Value::Loss : Value::Draw;
    }

private slots:
    void textIsReadAsTypedAndWrittenOneWay()
    {
        for (const char* typed : {"3x3:3 x=a1c1 o=b2 turn=o b1", "3X3 TURN = O O=B2 X=C1,A1 B1",
                                  "3x3 x=a1, c1 o=b2 turn=o, b1"})
            QCOMPARE(textOf(boardOf(typed)), "3x3:3 x=a1c1 o=b2 turn=o b1");
        QCOMPARE(boardOf("3x3:3 x=a1c1 o=b2 turn=o b1").at(cellOf("b1")), Mark::O);
        QCOMPARE(textOf(boardOf("3x3 x=a1 o= turn=x b1 pass")), "3x3:3 x=a1 b1 pass");
        QCOMPARE(textOf(boardOf("renju h8_i9")), "15x15:5:renju h8 i9");
        QCOMPARE(boardOf("3x3 o=a1a2a3").outcome().result, Result::OWins);
        for (const char* text :
             {"3x3 x=a1a2a3 o=b1b2b3", "3x3 x=a1 o=a1", "3x3 x=d1", "3x3 turn=b", "3x3 b2 x=a1"})
            QVERIFY_THROWS_EXCEPTION(RecordError, readGameText(text));
    }

    void setUpsSurviveTextAndSgf()
    {
        Rng random(1);
        for (int sample = 0; sample < 200; ++sample) {
            const Rules rules = randomRules(9, random);
            Setup setup = randomSetup(rules, 1 + randomBelow(rules.cellCount(), random), random);
            setup.turn = moverAfter(sample);
            Game game(rules, setup);
            for (int moves = randomBelow(4, random); moves > 0 && !game.board().isOver(); --moves)
                QVERIFY(
                    !game.play(moves == 2 ? passMove : pickAny(game.board().freeCells(), random)));
            QCOMPARE(readGameText(gameText(game.board())).game, game);
            QCOMPARE(readRecord(writeSgf({game})).game, game);
        }
    }

    void keysTellTheSideToMove()
    {
        const auto keyOf = [](const char* text) {
            PatternBoard patterns(Rules::gomoku());
            patterns.setUp(movesFromEmpty(boardOf(text)));
            return patterns.key();
        };
        QCOMPARE(keyOf("x=h8i9 o=h9 turn=o"), keyOf("i9 h9 h8"));
        QCOMPARE(keyOf("x=h8i9 o=h9"), keyOf("h8 h9 i9 pass"));
        QVERIFY(keyOf("x=h8i9 o=h9") != keyOf("h8 h9 i9"));
    }

    /// One solver sees each position with either side to move, so a table that mixed them up would
    /// show.
    void valuesAreThoseOfExhaustiveSearch()
    {
        Rng random(2);
        std::map<Value, int> seen;
        for (const Rules& rules :
             {Rules(), Rules(4, 4, 3), Rules(5, 4, 4), Rules(6, 4, 4, Overline::DoesNotWin),
              renjuOn(6, 6), caroOn(6, 4, 4, false), Rules(9, 9, 5)}) {
            Solver solver;
            PlainSearch plain;
            const auto best = makeSearcher(Level::Best);
            for (int sample = 0; sample < samples(100); ++sample) {
                Setup setup = randomSetup(rules, 3 + randomBelow(5, random), random);
                for (const Mark turn : {Mark::X, Mark::O}) {
                    setup.turn = turn;
                    const Board board(rules, setup);
                    Budget budget({}, {});
                    const Value value = plainValue(board, plain);
                    QVERIFY2(solver.solve(board, budget).value == value, gameText(board).c_str());
                    const Board next =
                        after(board, best->search(board, {.nodes = 100'000}, random, {}).move);
                    QVERIFY2(reversed(plainValue(next, plain)) == value, gameText(board).c_str());
                    ++seen[value];
                }
            }
        }
        for (const Value value : {Value::Win, Value::Draw, Value::Loss})
            QVERIFY(seen[value] > samples(50));
    }

    void aSetUpIsNoEmptyBoardAndAPassIsNoWayOut()
    {
        for (const char* lost :
             {"3x3 o=b2a1c1", "15x15 o=h8i8j8k8", "15x15 a1 h8 c1 i8 e1 j8 a3 k8 a5 pass"}) {
            Budget budget({.nodes = 100'000}, {});
            QCOMPARE(Solver().solve(boardOf(lost), budget).value, Value::Loss);
        }
    }

    void bestLinesAreProvedOnlyAsExhaustiveSearchHasIt()
    {
        Rng random(3);
        PlainSearch plain;
        const Rules rules(4, 4, 3);
        for (int sample = 0; sample < samples(50); ++sample) {
            const Board board(rules, randomSetup(rules, 8, random));
            BestLines last;
            findBestLines(board, 3, {}, {}, [&](const BestLines& found) { last = found; });
            QCOMPARE(last.lines.size(), 3);
            QCOMPARE(last.lines.front().value.value, plainValue(board, plain));
            for (const BestLines::Line& line : last.lines)
                QCOMPARE(line.value.value,
                         reversed(plainValue(after(board, line.value.move), plain)));
        }
        BestLines open;
        findBestLines(boardOf("h8 i9 c3"), 2, {.nodes = 10'000}, {},
                      [&](const BestLines& found) { open = found; });
        QVERIFY(open.lines[0].value.move != open.lines[1].value.move && open.lines[0].depth > 1);
        QCOMPARE(open.lines[0].value.value, Value::Unknown);
    }

    void bestLinesPutQuickWinsAndSlowLossesFirst()
    {
        Rng random(4);
        const Rules rules(4, 4, 3);
        int unequal = 0;
        for (int sample = 0; sample < 20; ++sample) {
            BestLines last;
            findBestLines(Board(rules, randomSetup(rules, 12, random)), 12, {}, {},
                          [&](const BestLines& found) { last = found; });
            for (std::size_t index = 1; index < last.lines.size(); ++index) {
                const MoveValue& first = last.lines[index - 1].value;
                const MoveValue& second = last.lines[index].value;
                if (first.value != second.value || first.plies == second.plies)
                    continue;
                ++unequal;
                QVERIFY(first.plies && second.plies);
                QCOMPARE(first.plies < second.plies, first.value == Value::Win);
            }
        }
        QVERIFY(unequal > 0);
    }

    void bestLinesHaveNoMirrorImages()
    {
        for (const auto& [game, count] : {std::pair{"3x3", 3U},
                                          {"3x3 b2", 2U},
                                          {"gravity", 4U},
                                          {"renju", 5U},
                                          {"h8", 5U},
                                          {"ultimate e5", 2U}}) {
            const Board board = boardOf(game);
            BestLines last;
            findBestLines(board, 5, {.nodes = 1, .memory = 1 << 20}, {},
                          [&](const BestLines& found) { last = found; });
            std::set<std::uint64_t> reached;
            for (const BestLines::Line& line : last.lines)
                reached.insert(
                    after(board, line.value.move).canonicalKey(board.rules().symmetries()));
            QCOMPARE(last.lines.size(), count);
            QCOMPARE(reached.size(), count);
        }
    }
};

NOUGHTS_TEST(SetupTest)
#include "SetupTest.moc"
