#pragma once

#include "engine/game/Board.h"
#include "engine/search/Random.h"

namespace noughts {

/// A move that looks natural with no thinking ahead: a win, else a block, else any cell that is at
/// least this many percent as urgent as the most urgent. The game must not be over.
Cell naturalMove(const Board& board, int percent, Rng& random);
/// The most natural move.
Cell naturalMove(const Board& board);

} // namespace noughts
