#include "engine/coach/Judge.h"
#include "engine/games/rows/solver/LongFours.h"
#include "engine/games/rows/solver/RowSolver.h"
#include "engine/search/Instinct.h"
#include "engine/search/Level.h"
#include "tests/support/Crowded.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

/// No proof becomes false under renju or caro.
class VariantProofsTest : public QObject {
    Q_OBJECT

    static Rules smallVariant(int sample, Rng& random)
    {
        if (sample % 2 == 0)
            return renjuOn(6 + randomBelow(3, random), 5 + randomBelow(3, random));
        const int winLength = 3 + randomBelow(3, random);
        return caroOn(winLength + 2 + randomBelow(2, random), winLength, winLength,
                      sample % 4 == 1);
    }

    /// The value, any lengths and the move are all as exhaustive search has them.
    static bool holds(Board board, const Verdict& verdict, PlainSearch& plain)
    {
        const Mark mover = board.toMove();
        const int most = verdict.mostPlies.value_or(Rules::maxPlies);
        if (board.foulAt(*verdict.move) || board.check(*verdict.move))
            return false;
        Board next = after(board, *verdict.move);
        if (verdict.value == Value::Draw)
            return !plain.wins(board, mover, most) && !plain.wins(next, opponent(mover), most);
        const Mark winner = verdict.value == Value::Win ? mover : opponent(mover);
        return plain.wins(board, winner, most) && plain.wins(next, winner, most - 1) &&
               (!verdict.plies || (*verdict.plies == most && !plain.wins(board, winner, most - 2)));
    }

    /// Plays a claimed win out by the referee, against every defence and a pass.
    static bool canBePlayedOut(Board& board, Mark attacker, int plies, ShortWins& search)
    {
        if (board.isOver() || plies <= 0)
            return board.outcome().result == winFor(attacker);
        std::vector<Cell> moves = board.freeCells();
        if (board.toMove() == attacker) {
            Budget ample({}, {});
            BoundedWin win;
            for (int within = 1; within <= plies && !win.isWin; within += 2)
                win = search.find(board, attacker, within, ample);
            if (!win.isWin)
                return false;
            moves = {*win.move};
        } else if (board.mayPass()) {
            moves.push_back(passMove);
        }
        return std::ranges::all_of(moves, [&](Cell move) {
            std::ignore = board.play(move);
            const bool wins = canBePlayedOut(board, attacker, plies - 1, search);
            board.takeBack();
            return wins;
        });
    }

    /// The same for a win by fours, which may be too long for exhaustive search.
    static bool foursWin(Board& board, PatternBoard& patterns)
    {
        const Mark attacker = board.toMove();
        std::vector<std::uint64_t> failures(1 << 10);
        Budget ample({}, {});
        patterns.setUp(board.moves());
        const ForcedWin win = winByAnyFours(patterns, failures, ample);
        if (!win)
            return false;
        Board next = after(board, cellOfSpot(win.move));
        if (next.isOver())
            return next.outcome().result == winFor(attacker);
        return std::ranges::all_of(next.freeCells(), [&](Cell defence) {
            Board last = after(next, defence);
            return last.isOver() ? last.outcome().result == winFor(attacker)
                                 : foursWin(last, patterns);
        });
    }

private slots:
    void longWinsByFoursCanBePlayedOut()
    {
        Rng random(4);
        int longWins = 0;
        for (const Rules& rules : {renjuOn(9, 9), caroOn(9, 9, 5, true)}) {
            PatternBoard patterns(rules);
            for (int sample = 0; sample < samples(200); ++sample) {
                Board board = crowdedPosition(rules, 35 + randomBelow(15, random), random);
                std::vector<std::uint64_t> failures(1 << 10);
                Budget ample({}, {});
                patterns.setUp(board.moves());
                if (winByAnyFours(patterns, failures, ample).plies < 7)
                    continue;
                ++longWins;
                QVERIFY2(foursWin(board, patterns), qPrintable(textOf(board)));
            }
        }
        QVERIFY(longWins > samples(10));
    }
    void eachProverAgreesWithExhaustiveSearch()
    {
        Rng random(1);
        std::map<Value, int> seen;
        int threatProofs = 0;
        int withFouls = 0;
        for (int sample = 0; sample < samples(1200); ++sample) {
            const Rules rules = smallVariant(sample, random);
            const Board board =
                crowdedPosition(rules, rules.cellCount() - 5 - randomBelow(5, random), random);
            if (board.freeCount() > 10)
                continue;
            PlainSearch plain;
            withFouls += static_cast<int>(!board.forbiddenCells().empty());
            // Without the blocking-only shortcut, and then with it.
            for (const bool blocks : {false, true}) {
                RowSolver solver(1 << 16, {.blockingOnly = blocks});
                Budget ample({.nodes = 1'000'000, .memory = 1 << 20}, {});
                const Verdict verdict = solver.measure(board, solver.solve(board, ample), ample);
                QVERIFY2(verdict.value != Value::Unknown && holds(board, verdict, plain),
                         qPrintable(textOf(board)));
                ++seen[verdict.value];
            }
            Budget little({.nodes = 1000}, {});
            Verdict claim = ThreatProver(rules).prove(board, little);
            if (claim.value == Value::Loss)
                claim.move = naturalMove(board);
            QVERIFY2(claim.value == Value::Unknown || holds(board, claim, plain),
                     qPrintable(textOf(board)));
            threatProofs += static_cast<int>(claim.value != Value::Unknown);
        }
        for (const Value value : {Value::Win, Value::Draw, Value::Loss})
            QVERIFY(seen[value] > samples(40));
        QVERIFY(threatProofs > samples(100) && withFouls > samples(50));
    }

    // Open threes, true and false, need more room than exhaustive search can cover.
    void threatProofsOnOpenBoardsCanBePlayedOut()
    {
        Rng random(2);
        int proofs = 0;
        for (const Rules& rules : {renjuOn(8, 8), caroOn(8, 7, 5, false), caroOn(7, 7, 4, true)}) {
            ThreatProver prover(rules);
            ShortWins search(rules);
            for (int sample = 0; sample < samples(250); ++sample) {
                Board board = crowdedPosition(rules, 14 + randomBelow(22, random), random);
                Budget little({.nodes = 500}, {});
                const Verdict claim = prover.prove(board, little);
                if (claim.value == Value::Unknown || claim.mostPlies < 3 || claim.mostPlies > 6)
                    continue;
                ++proofs;
                const Mark winner =
                    claim.value == Value::Win ? board.toMove() : opponent(board.toMove());
                if (claim.value == Value::Win)
                    QVERIFY(!board.play(*claim.move));
                QVERIFY2(
                    canBePlayedOut(board, winner,
                                   *claim.mostPlies - static_cast<int>(claim.value == Value::Win),
                                   search),
                    qPrintable(textOf(board)));
            }
        }
        QVERIFY(proofs > samples(120));
    }

    void bestKeepsTheValue()
    {
        Rng random(3);
        const auto best = makeSearcher(Level::Best);
        for (int sample = 0; sample < samples(150); ++sample) {
            const Rules rules = smallVariant(sample, random);
            Board board = crowdedPosition(rules, rules.cellCount() - 8, random);
            if (board.freeCount() > 9)
                continue;
            const Limits limits{.nodes = 200'000, .memory = 1 << 20};
            Board next = after(board, best->search(board, limits, random, {}).move);
            PlainSearch plain;
            for (const Mark side : {Mark::X, Mark::O})
                QVERIFY2(plain.wins(board, side, 99) == plain.wins(next, side, 99),
                         qPrintable(textOf(next)));
        }
    }

    void provesSmallBoardsAndSaysUnknownOfLargeOnes()
    {
        const auto valueIn = [](const char* game) {
            Budget budget({.nodes = 100'000}, {});
            return Solver().solve(boardOf(game), budget).value;
        };
        QCOMPARE(valueIn("3x3:3:caro"), Value::Draw);
        QCOMPARE(valueIn("5x5:3:caro"), Value::Win);
        QCOMPARE(valueIn("7x5:5:caro"), Value::Draw);
        QCOMPARE(valueIn("15x15:renju"), Value::Unknown);
        // X has fouled, so it is O who has won.
        QCOMPARE(valueIn("9x9:renju d5 a9 f5 c9 e4 g9 e6 i9 e5"), Value::Win);
    }

    void anOpenFourNeedsRoomInCaro()
    {
        for (const auto& [rules, losesAtOnce] :
             {std::pair{"15x15:5", true}, {"15x15:5:caro", false}}) {
            Budget budget({}, {});
            const Board board = boardOf(QString(rules) + " h8 f8 i8 a1 j8 o1 k8");
            QCOMPARE(Solver().winsWithin(board, Mark::X, 2, budget).isWin, losesAtOnce);
        }
    }

    void provesEachForcedFoulOfTournamentGames()
    {
        const auto rows = rowsOf(SOURCE_DIR "/../shared/data/renju/forced-fouls.tsv");
        if (rows.isEmpty())
            QSKIP("the collection of renju positions is not here");
        Solver solver;
        for (const QStringList& row : rows) {
            const Board board = boardOf(row[0]);
            Budget budget({.nodes = 1000}, {});
            const Verdict verdict = solver.solve(board, budget);
            QVERIFY2(verdict.value == Value::Loss && board.foulAt(cellOf(row[1])) &&
                         !board.foulAt(*verdict.move),
                     qPrintable(row[0]));
        }
    }
};

NOUGHTS_TEST(VariantProofsTest)
#include "VariantProofsTest.moc"
