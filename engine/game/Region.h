#pragma once

#include "engine/game/Outcome.h"

namespace noughts {

/// A small board within a large one. It is known by its centre.
struct Region {
    static constexpr int side = 3;

    Cell centre;
    /// Result::Draw where it is full and nobody has won it.
    Result result = Result::Open;
    /// Whether the next move may be made in it.
    bool isPlayable = false;

    static constexpr Cell centreOf(Cell cell)
    {
        return {cell.column / side * side + 1, cell.row / side * side + 1};
    }
    bool contains(Cell cell) const { return centreOf(cell) == centre; }
};

} // namespace noughts
