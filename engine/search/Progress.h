#pragma once

#include "engine/game/Board.h"
#include "engine/search/Value.h"

namespace noughts {

/// Ranks moves of equal value so that a game gets on: the quickest win, the longest defence, and in
/// a draw that has gone on long, a position that has been seen before. More is better.
/// `reply` is the verdict on `next`, the position after the move.
inline int progressOf(const Board& next, const Verdict& reply)
{
    constexpr int longDraw = 30;
    if (reply.value == Value::Draw)
        return next.ply() > longDraw ? next.repetitions() : 0;
    const int plies = reply.plies.value_or(reply.mostPlies.value_or(Rules::maxPlies));
    return reply.value == Value::Loss ? -plies : plies;
}

} // namespace noughts
