#pragma once

#include "engine/game/Board.h"

namespace noughts {

/// The foul on a cell where the side to move would have to block a five.
std::optional<Foul> forbiddenBlock(const Board& board);

} // namespace noughts
