#include "engine/games/gravity/Gravity.h"
#include "engine/games/gravity/book/BookMaker.h"
#include "engine/games/gravity/solver/FollowUp.h"
#include "engine/search/Glance.h"
#include "engine/search/Minimax.h"
#include "engine/search/Solver.h"
#include "engine/search/general/GeneralSolver.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class GravitySolverTest : public QObject {
    Q_OBJECT

    /// "W5", "L4", "D" or "?".
    template <typename AnySolver>
    static QString exactValueOf(const Board& board, AnySolver& solver, const Limits& limits = {})
    {
        Budget budget(limits, {});
        const Verdict verdict = solver.measure(board, solver.solve(board, budget), budget);
        if (verdict.value == Value::Draw)
            return "D";
        if (!verdict.plies)
            return "?";
        return (verdict.value == Value::Win ? "W" : "L") + QString::number(*verdict.plies);
    }

    /// Random moves and a few passes, none of which ends the game. Half are given as set-ups.
    static Board crowdedBoard(const Rules& rules, int freeCells, Rng& random)
    {
        Board board(rules);
        while (board.freeCount() > freeCells) {
            std::vector<Cell> moves = board.allowedCells();
            // Playable threats are few, or most positions would be decided on the spot.
            const auto calm = [&](Cell move) {
                const Board next = after(board, move);
                return next.isOver()
                           ? 0
                           : 1 + static_cast<int>(Glance::at(next)->forcedCells().empty());
            };
            const Cell move = pickBest(moves, calm, random);
            if (calm(move) == 0 && board.followsPass())
                break;
            const bool passes =
                !board.followsPass() && (calm(move) == 0 || randomBelow(20, random) == 0);
            std::ignore = board.play(passes ? passMove : move);
        }
        return randomBelow(2, random) == 0 ? board : Board(rules, board.position());
    }

    static Rules gravityOn(int width, int height, int winLength)
    {
        return {width, height, winLength, Overline::Wins, gravityReferee()};
    }

private slots:
    void itFindsThePublishedValues()
    {
        Solver solver;
        for (const auto& [size, value] :
             {std::pair{"4x4", "D"}, {"5x5", "D"}, {"7x4", "D"}, {"6x4", "L24"}, {"6x6", "L36"}})
            QCOMPARE(exactValueOf(boardOf(size + QString(":4:gravity")), solver), value);
    }

    void itAgreesWithTheReferencePositions()
    {
        const QList<QStringList> rows = rowsOf(SOURCE_DIR "/../shared/data/family/gravity.tsv");
        if (rows.isEmpty())
            QSKIP("../shared/data is not here.");
        Solver solver;
        for (qsizetype row = 0; row < rows.size(); row += sampleStep) {
            // All of these would take minutes.
            const bool isSlow = rows[row][2] == "begin" || rows[row][2] == "begin-hard";
            if (!isSlow || row % 50 == 0)
                QCOMPARE(rows[row][0] + exactValueOf(boardOf(rows[row][0]), solver),
                         rows[row][0] + rows[row][1]);
        }
    }

    void itAgreesWithTheGeneralSolverOnEveryKindOfBitboard()
    {
        Rng random(1);
        // So small a table is always full.
        Solver solver(1024);
        GeneralSolver general(Solver::modestMemory);
        for (const auto& [rules, count] : {std::pair{gravityOn(7, 6, 4), 150},
                                           {gravityOn(4, 4, 3), 50},
                                           {gravityOn(5, 5, 4), 100},
                                           {gravityOn(8, 7, 5), 40},
                                           {gravityOn(3, 8, 4), 50},
                                           {gravityOn(9, 3, 6), 20},
                                           {gravityOn(9, 7, 4), 30},
                                           {gravityOn(12, 11, 6), 10},
                                           {gravityOn(5, 26, 5), 10},
                                           {gravityOn(16, 16, 7), 5}}) {
            for (int sample = 0; sample < samples(count); ++sample) {
                const Board board = crowdedBoard(rules, 6 + randomBelow(7, random), random);
                const QString truth = exactValueOf(board, general);
                QCOMPARE(textOf(board) + exactValueOf(board, solver), textOf(board) + truth);

                Budget budget({}, {});
                const Verdict verdict = solver.measure(board, solver.solve(board, budget), budget);
                const Board next = after(board, *verdict.move);
                const Verdict reply = general.measure(next, general.solve(next, budget), budget);
                QCOMPARE(reversed(reply.value), verdict.value);
                QVERIFY(!verdict.plies || reply.plies == *verdict.plies - 1);

                const Mark attacker = moverAfter(sample);
                const int plies = 1 + randomBelow(9, random);
                QCOMPARE(solver.winsWithin(board, attacker, plies, budget).isWin,
                         general.winsWithin(board, attacker, plies, budget).isWin);
            }
        }
    }

    void followingUpProvesADrawWithoutSearch()
    {
        // On three columns a row can only stand upright, and every second cell is the follower's.
        const Board board(gravityOn(3, 20, 4));
        using Size = gravity::AnySize<CellSet>;
        const gravity::Grid<Size> grid(board.rules());
        QCOMPARE(
            gravity::FollowUp<Size>::upperBound(grid, gravity::Position<Size>::of(grid, board), 1),
            0);
    }

    void itFindsAShortWinOnTheLargestBoard()
    {
        const Board board = boardOf("26x26:4:gravity w1 w2 x1 x2");
        Solver solver;
        QCOMPARE(exactValueOf(board, solver, {.nodes = 5000}), "W3");
        Budget budget({.nodes = 5000}, {});
        Rng random(1);
        QCOMPARE(Minimax(Strength::Full).think(board, budget, random).pliesToEnd, 3);
    }

    void itSaysNothingWhenTheBudgetRunsOut()
    {
        Solver solver;
        Budget budget({.nodes = 2000, .usesBook = false}, {});
        QCOMPARE(solver.solve(boardOf("gravity"), budget).value, Value::Unknown);
        QVERIFY(budget.nodes() <= 2001);
        Budget withBook({.nodes = 2000}, {});
        const Verdict verdict = solver.solve(boardOf("gravity"), withBook);
        QCOMPARE(verdict.value, Value::Win);
        QCOMPARE(verdict.move, cellOf("d1"));
    }

    void theBookHasEveryLineThatBestMeets()
    {
        gravity::Book book = *gravity::Book::builtInFor(boardOf("gravity"));
        QStringList added;
        gravity::extendBook(book, {.valueMarks = 2, .lineMarks = 7}, Solver::modestMemory,
                            [&](const std::string& line) { added << line.c_str(); });
        QCOMPARE(added, QStringList());
    }

    void theBooksLastMovesKeepItsValues()
    {
        const gravity::Book& book = *gravity::Book::builtInFor(boardOf("gravity"));
        Rng random(1);
        Solver solver;
        int checked = 0;
        for (int game = 0; game < samples(30); ++game) {
            Board board = boardOf("gravity");
            Board last = board;
            for (; !board.isOver(); board = after(board, pickAny(book.movesIn(last), random))) {
                if (game % 2 == 1 || board.ply() > 0)
                    board = after(board, pickAny(board.allowedCells(), random));
                if (board.isOver() || book.movesIn(board).empty())
                    break;
                last = board;
            }
            Budget budget({.nodes = 20'000, .usesBook = false}, {});
            const Value reply = solver.solve(after(last, book.movesIn(last).front()), budget).value;
            if (reply == Value::Unknown)
                continue;
            ++checked;
            QCOMPARE(reply == Value::Loss, book.boundsOf(last).lower > 0);
            QCOMPARE(reply == Value::Win, book.boundsOf(last).upper < 0);
        }
        QVERIFY(checked > samples(30) / 3);
    }

    void aBookServesMirrorImagesAndRefusesNonsense()
    {
        gravity::Book book;
        book.read("ab 2 5 c\n");
        QCOMPARE(book.movesIn(boardOf("gravity g1 f1")), std::vector{cellOf("e1")});
        QCOMPARE(book.boundsOf(boardOf("gravity g1 f1 e1")).upper, -2);
        QVERIFY(book.movesIn(boardOf("gravity x=a1 o=b1 turn=o")).empty());
        for (const char* line : {"ah 1 1 a", "aaaaaa 1 1 a", "a 2 1 a", "a 1 x a", "a 1 1"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, book.read(line));
    }
};

NOUGHTS_TEST(GravitySolverTest)
#include "GravitySolverTest.moc"
