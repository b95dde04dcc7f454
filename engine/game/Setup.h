#pragma once

#include "engine/game/Cell.h"
#include "engine/game/Mark.h"

#include <map>
#include <optional>
#include <vector>

namespace noughts {

/// Marks that stand on the board before the first move, and the side that makes it.
struct Setup {
    /// Mark::None is for a change to another set-up, where it clears the cell.
    std::map<Cell, Mark> marks{};
    Mark turn = Mark::X;
    /// In a game of small boards, the centre of the one in which that move must be made.
    std::optional<Cell> region{};
    /// When place() marked each cell, which gives the marks their ages in a game where they vanish.
    /// A cell that is missing here counts as the oldest.
    std::map<Cell, int> placedAt{};
    int placements = 0;

    /// Whether it is the usual start.
    bool isEmpty() const { return marks.empty() && turn == Mark::X && !region; }
    /// The oldest first.
    std::vector<Cell> cellsOf(Mark mark) const;

    /// Makes it the newest mark.
    void place(Cell cell, Mark mark);
    /// With the marks, the turn and the region of `change`.
    Setup changedBy(const Setup& change) const;

    bool operator==(const Setup& other) const;
};

} // namespace noughts
