#pragma once

#include "engine/game/Board.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace noughts {

/// How long the board takes to show its last move.
struct MoveTiming {
    /// For the stroke of a mark, or the fall of a disc.
    std::chrono::milliseconds mark{0};
    /// For the line or the small board that it has won, if any.
    std::chrono::milliseconds win{0};

    std::chrono::milliseconds whole() const { return mark + win; }

    static MoveTiming of(const Board& board)
    {
        using std::chrono::milliseconds;
        if (board.ply() == 0 || board.followsPass())
            return {};
        const Cell placed = board.moves().back();
        const bool falls = board.rules().traits().layout == Layout::Columns;
        const int rowsAbove = board.rules().height() - placed.row;
        const bool hasWon =
            !board.outcome().lines.empty() ||
            std::ranges::any_of(board.regions(), [placed](const Region& region) {
                return region.contains(placed) && winnerOf(region.result) != Mark::None;
            });
        return {milliseconds(falls ? 100 + std::lround(110 * std::sqrt(rowsAbove)) : 170),
                milliseconds(hasWon ? 380 : 0)};
    }
};

} // namespace noughts
