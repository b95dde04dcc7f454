#include "engine/coach/Attempt.h"

#include "engine/coach/Review.h"

namespace noughts {
namespace {

/// The solution's reply to a move, while play has kept to the solution.
std::optional<Cell> bookReply(const Exercise& exercise, const Board& next)
{
    const std::span played = next.moves().subspan(exercise.game.length());
    const std::vector<Cell> line = exercise.solution.cells();
    if (played.size() >= line.size() ||
        !std::ranges::equal(played, std::span(line).first(played.size())))
        return std::nullopt;
    return line[played.size()];
}

} // namespace

Attempt attempt(const Exercise& exercise, const Board& board, Cell move, Judge& judge,
                Budget& budget)
{
    const Board next = after(board, move);
    if (winnerOf(next.outcome().result) == board.toMove())
        return {true};
    Attempt outcome;
    if (!exercise.asksForWin()) {
        const bool isOwn = exercise.theme == Exercise::Theme::OwnMistake;
        outcome.isProved = !isOwn;
        outcome.isRight =
            move == exercise.solution.moves.front().move ||
            (isOwn && move != exercise.played && budget.within(0.6, Budget::anyNodes, [&] {
                return isAsGood(board, exercise.assessment, move, judge, budget);
            }));
    } else if (const auto reply = bookReply(exercise, next)) {
        return {true, reply};
    } else if (!next.isOver()) {
        Assessment defence =
            budget.within(0.7, Budget::anyNodes, [&] { return judge.assess(next, budget); });
        defence = budget.within(0.3, Budget::anyNodes,
                                [&] { return judge.measured(next, defence, budget); });
        if (defence.verdict.value == Value::Loss)
            return {true, defence.best};
        outcome.isProved = defence.verdict.value != Value::Unknown;
        outcome.mayStillWin = defence.looksHopeless();
    }
    if (!outcome.isRight)
        outcome.refutation = playOut(next, judge, budget);
    return outcome;
}

} // namespace noughts
