#include "engine/coach/Attempt.h"

#include "engine/coach/Grader.h"

namespace noughts {
namespace {

/// Whether a move that wins does so by a four, or as quickly, where that was asked for.
bool keepsToTask(const Puzzle& puzzle, const Board& board, Cell move, Judge& judge, Budget& budget)
{
    if (puzzle.theme == Puzzle::Theme::WinByFours)
        return factsOf(board, move).made.hasFour();
    const std::optional<int> plies = puzzle.assessment.verdict.plies;
    if (!plies || (puzzle.played && *plies > 1) || puzzle.theme == Puzzle::Theme::ForcedFoul)
        return true;
    const int left = puzzle.game.length() + *plies - board.ply() - 1;
    return left > 0 &&
           (judge.solver().winsWithin(after(board, move), board.toMove(), left, budget).isWin ||
            budget.isExhausted());
}

/// Whether a move is no slip itself, and clearly better than the one that was played. Unlike
/// mends(), it has no review to go by, so it grades both moves.
bool improvesOnPlayed(const Puzzle& puzzle, Cell move, Judge& judge, Budget& budget)
{
    const Board& board = puzzle.game.board();
    const auto graded = [&](Cell tried) {
        const Assessment reply = budget.within(
            0.35, Budget::anyNodes, [&] { return judge.assess(after(board, tried), budget); });
        return gradeMove(board, tried, puzzle.assessment, reply);
    };
    const ReviewedMove tried = graded(move);
    return !tried.isSlip() && 2 * tried.cost() < graded(*puzzle.played).cost();
}

} // namespace

Attempt attempt(const Puzzle& puzzle, const Board& board, Cell move, Judge& judge, Budget& budget)
{
    const Board next = after(board, move);
    if (winnerOf(next.outcome().result) == board.toMove())
        return {true};
    Attempt outcome;
    if (!puzzle.asksForWin()) {
        const bool isOwn = puzzle.theme == Puzzle::Theme::OwnMistake;
        outcome.isProved = puzzle.theme == Puzzle::Theme::Defence;
        outcome.isRight =
            move == puzzle.solution.moves.front().move ||
            (isOwn && move != puzzle.played && improvesOnPlayed(puzzle, move, judge, budget));
    } else if (const auto reply = puzzle.moveAfter(next)) {
        return {true, reply};
    } else if (!next.isOver() && puzzle.moveAfter(board) == move) {
        return {true}; // The solution is known no further.
    } else if (!next.isOver()) {
        Assessment defence =
            budget.within(0.7, Budget::anyNodes, [&] { return judge.assess(next, budget); });
        defence = budget.within(0.3, Budget::anyNodes,
                                [&] { return judge.measured(next, defence, budget); });
        if (defence.verdict.value == Value::Loss) {
            if (keepsToTask(puzzle, board, move, judge, budget))
                return {true, defence.best};
            return {.mayStillWin = true, .isRoundabout = true};
        }
        outcome.isProved = defence.verdict.value != Value::Unknown;
        outcome.mayStillWin = defence.looksHopeless();
    }
    if (!outcome.isRight)
        outcome.refutation = playOut(next, judge, budget);
    return outcome;
}

} // namespace noughts
