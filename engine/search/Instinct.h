#pragma once

#include "engine/search/Glance.h"
#include "engine/search/Random.h"

namespace noughts {

/// Any of the cells that has at least this many percent of the appeal of the most appealing. There
/// must be one.
Cell naturalCell(const Glance& glance, std::vector<Cell> cells, int percent, Rng& random);

/// A move that looks natural with no thinking ahead: a win, else a block, else a naturalCell() of
/// those that do not lose at once. The game must not be over.
Cell naturalMove(const Board& board, int percent, Rng& random);
/// The most natural move.
Cell naturalMove(const Board& board);

} // namespace noughts
