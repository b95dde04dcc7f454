#pragma once

#include "engine/game/Board.h"
#include "engine/game/GameClock.h"

#include <optional>

namespace noughts {

/// A hard move may take this many times an ordinary one's time.
inline constexpr int hardMoveFactor = 3;

struct TimePlan {
    /// As Limits::time.
    TimeControl::Time usual{};
    /// As Limits::longestTime. None where time that is saved is lost.
    std::optional<TimeControl::Time> longest{};
};

/// As many as there are free cells, or in a game that removes marks, those of a long game.
inline int pliesToPlanFor(const Board& board)
{
    constexpr int longGame = 200;
    return board.rules().traits().removesMarks ? longGame : board.freeCount();
}

/// How long to think about one move, with `left` on the clock and at most this many plies to go.
inline TimePlan planTime(const TimeControl& control, TimeControl::Time left, int plies)
{
    using Time = TimeControl::Time;
    // For the moments between a search's end and its move.
    constexpr Time margin{60};
    // Never spent on thinking, since a game may go on for a hundred more moves.
    constexpr Time reserveForEachMove{4};
    if (control.isPerMove)
        return {std::max(left - margin - left / 20, left / 4)};
    const int movesLeft = (plies + 1) / 2;
    const Time spare = std::max(left - margin - movesLeft * reserveForEachMove, Time(0));
    const Time usual =
        std::min(spare / std::clamp(movesLeft, 2, 22) + control.increment * 3 / 4, spare / 2);
    return {usual, std::min(hardMoveFactor * usual, spare / 2)};
}

} // namespace noughts
