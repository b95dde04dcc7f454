#pragma once

#include "ui/board/BoardLook.h"
#include "ui/board/BoardModel.h"

namespace noughts {

/// `ghost` is the mark that a click would place. A chosen line is shown in the place of the cell's
/// own.
MovePreview previewAt(const BoardModel& model, std::optional<Cell> target, Mark ghost,
                      const std::vector<Cell>& chosenLine);

/// The cell, if choosing it would make a move now.
std::optional<Cell> moveAt(const BoardModel& model, std::optional<Cell> cell, Mark ghost);

} // namespace noughts
