#pragma once

#include "engine/games/rows/RowRules.h"

namespace noughts {

/// Whether neither side can complete a line in the moves that it has left, however the other plays.
bool noLineIsPossible(const Board& board, const RowRules& rules);

} // namespace noughts
