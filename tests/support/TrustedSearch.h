#pragma once

#include "engine/game/Board.h"

#include <algorithm>
#include <tuple>

namespace noughts::test {

/// Whether a side wins within some plies, by playing every line of marks. It remembers nothing, so
/// that it is right even where the history matters, and is slow.
inline bool winsByForce(Board& board, Mark side, int plies)
{
    if (board.isOver() || plies == 0)
        return board.outcome().result == winFor(side);
    const bool wanted = board.toMove() == side;
    return wanted == std::ranges::any_of(board.legalCells(), [&](Cell move) {
               std::ignore = board.play(move);
               const bool isWin = winsByForce(board, side, plies - 1);
               board.takeBack();
               return isWin == wanted;
           });
}

} // namespace noughts::test
