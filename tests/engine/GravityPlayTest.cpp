#include "app/cli/bench/Games.h"
#include "app/cli/bench/SimulatedChild.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Puzzle.h"
#include "engine/coach/Review.h"
#include "engine/search/general/Probe.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class GravityPlayTest : public QObject {
    Q_OBJECT

    static Rules usualRules() { return boardOf("gravity").rules(); }

    static Hint hintFor(const QString& text)
    {
        Judge judge;
        Budget budget({.nodes = 3000, .usesBook = false}, {});
        return findHint(boardOf(text), judge, budget);
    }

    static bool winsThere(const Board& board, Cell cell)
    {
        return board.rules().contains(cell) &&
               winnerOf(after(board, cell).outcome().result) == board.toMove();
    }

    static bool winsAtOnce(Board board) { return !winningCells(board).empty(); }

    /// By the referee alone.
    static bool areTrueFacts(const Board& board, Cell move)
    {
        const MoveFacts facts = factsOf(board, move);
        const Board next = after(board, move);
        if (next.isOver())
            return (facts.made.kind == Formation::Kind::Five) == winsThere(board, move);
        const Cell top{move.column, move.row + 1};
        const auto isPunished = [&](Cell reply) { return winsAtOnce(after(next, reply)); };
        if (facts.isTooLate != winsAtOnce(next) ||
            facts.opened != (winsThere(next, top) ? std::optional(top) : std::nullopt) ||
            facts.blocked.isThreat() != winsThere(withTurnPassed(board), move) ||
            (facts.made.isThreat() && !winsAtOnce(withTurnPassed(next))) ||
            (facts.made.isDouble() && !facts.isTooLate &&
             !std::ranges::all_of(next.allowedCells(), isPunished)))
            return false;
        if (!facts.laterWin)
            return true;
        Setup filled = next.position();
        filled.turn = facts.mover;
        for (int row = next.landingOf(*facts.laterWin).row; row < facts.laterWin->row; ++row)
            filled.place({facts.laterWin->column, row}, opponent(facts.mover));
        // The marks that fill the column may make a row of their own.
        const Board later(board.rules(), filled);
        return later.isOver() || winsThere(later, *facts.laterWin);
    }

private slots:
    void theCoachNamesBothKindsOfDoubleThreat()
    {
        QCOMPARE(madeBy(boardOf("gravity c1 c2 d1 d2"), cellOf("e1")).kind,
                 Formation::Kind::DoubleFour);
        QCOMPARE(madeBy(boardOf("gravity x=a1b1a2b2c2c1 o=g1 turn=x"), cellOf("g2")).kind,
                 Formation::Kind::None);
        QCOMPARE(madeBy(boardOf("gravity x=a2b2c2a3b3c3 o=a1b1c1a4"), cellOf("d1")).kind,
                 Formation::Kind::StackedFours);
    }

    void aHintWarnsOfTheCellBelowAThreat()
    {
        const Hint hint = hintFor("gravity x=a1c1g1 o=b1a2b2c2");
        QCOMPARE(hint.traps, std::vector{cellOf("d1")});
        QVERIFY(hint.move != cellOf("d1"));
        QCOMPARE(hintFor("gravity c1 c2 d1").reason, Hint::Reason::StopsFork);
    }

    void aReviewBlamesTheMoveBelowAThreat()
    {
        const Game game = gameOf("4x4:4:gravity x=a1c1 o=b1a2b2c2 d1 d2");
        Judge judge;
        Budget budget(reviewLimits(game), {});
        const ReviewedMove slip = review(game, judge, budget).moves.front();
        QCOMPARE(slip.fault, ReviewedMove::Fault::AllowedWinOnTop);
        QCOMPARE(faultNamed(faultName(slip.fault)), slip.fault);
    }

    void whatIsSaidOfAMoveIsTrue()
    {
        Rng random(1);
        for (int sample = 0; sample < samples(1500); ++sample) {
            const Board board =
                randomGame(usualRules(), 6 + randomBelow(24, random), random).board();
            for (const Cell move : board.allowedCells())
                QVERIFY2(areTrueFacts(board, move), qPrintable(textOf(board) + ' ' + nameOf(move)));
        }
    }

    void aPuzzleHasTheLengthThatWasAskedFor()
    {
        Rng random(1);
        Judge judge;
        for (const int plies : {3, 7}) {
            Budget budget({.nodes = 3'000'000}, {});
            const auto puzzle = findPuzzle(usualRules(), {.plies = plies}, judge, budget, random);
            QVERIFY(puzzle);
            const Board& board = puzzle->game.board();
            QVERIFY(judge.solver().winsWithin(board, board.toMove(), plies, budget).isWin);
            QVERIFY(!judge.solver().winsWithin(board, board.toMove(), plies - 1, budget).isWin);
        }
    }

    void bestKeepsTheValueOfEveryPosition()
    {
        const auto best = makeSearcher(Level::Best);
        const auto rival = makeSearcher(Level::Hard);
        Rng random(1);
        Solver solver;
        Budget budget({}, {});
        for (int game = 0; game < samples(10); ++game) {
            for (Board board = boardOf("6x5:4:gravity"); !board.isOver();) {
                const bool isBest = board.toMove() == moverAfter(game);
                const Board next =
                    after(board, (isBest ? best : rival)->search(board, {}, random, {}).move);
                if (isBest)
                    QCOMPARE(reversed(solver.solve(next, budget).value),
                             solver.solve(board, budget).value);
                board = next;
            }
        }
    }

    void minimaxBeatsAHastyPlayerOnALargeBoard()
    {
        const Rules rules = boardOf("9x7:4:gravity").rules();
        QVERIFY(pointsAgainst(rules, Level::Hard, Level::Novice, 40) >= 70);
    }

    void aChildCanStartOnTheLadder()
    {
        SimulatedChild child({});
        const std::vector<Level> ladder = ladderFor(usualRules());
        const double won =
            playGames(usualRules(), child, *makeSearcher(ladder.front()), 400, Seating::AlwaysX)
                .won;
        QVERIFY2(won >= 55 && won <= 80, qPrintable(QString::number(won)));
        // The higher steps take too long here: `noughts-cli bench ladder` has them.
        for (int step = 1; step <= (isSampledInFull ? 4 : 1); ++step) {
            const double points = pointsAgainst(usualRules(), ladder[step], ladder[step - 1], 300);
            QVERIFY2(points >= 65 && points <= 85, qPrintable(QString::number(points)));
        }
    }
};

NOUGHTS_TEST(GravityPlayTest)
#include "GravityPlayTest.moc"
