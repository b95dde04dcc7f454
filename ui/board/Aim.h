#pragma once

#include "ui/board/BoardModel.h"

namespace noughts {

/// What pointing at a cell shows. BoardLook says what each part is.
struct Aim {
    /// `ghost` is the mark that a click would place. A chosen line is shown in the place of the
    /// cell's own.
    Aim(const BoardModel& model, std::optional<Cell> target, Mark ghost,
        const std::vector<Cell>& chosenLine);

    std::vector<Cell> line;
    bool isEngineLine = false;
    std::vector<Cell> destinations;
};

/// The cell, if choosing it would make a move now.
std::optional<Cell> moveAt(const BoardModel& model, std::optional<Cell> cell, Mark ghost);

} // namespace noughts
