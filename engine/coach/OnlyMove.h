#pragma once

#include "engine/search/Solver.h"

namespace noughts {

/// The quickest win against the longest defence, if the side to move wins in just this many plies,
/// and by just one first move that is not a forced one. Otherwise empty.
std::vector<Cell> onlyWinIn(const Board& board, int plies, Solver& solver, Budget& budget);

/// Whether every move but this one is proved to lose.
bool othersLose(const Board& board, Cell move, Solver& solver, Budget& budget);

} // namespace noughts
