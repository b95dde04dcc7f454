#pragma once

#include "app/trainer/SelfPlay.h"
#include "engine/games/rows/minimax/SearchProfile.h"

namespace noughts {

/// A game of five in a row, and short branches off it. Those begin with a move that a search would
/// try and reject, since most positions that a network is asked about come after one.
std::vector<PracticeGame> playGameWithBranches(const RowRules& rules, const SearchProfile& profile,
                                               std::uint64_t nodes, std::uint64_t seed);

} // namespace noughts
