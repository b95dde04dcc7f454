#pragma once

#include "engine/games/rows/patterns/Tactics.h"

namespace noughts {

/// A win by continuous fours (VCF) of any length. Unlike winByForcing() it tries every four, also
/// one that only prepares another far away, so it can be slow.
/// `failures` holds the keys of positions that have none. Its size must be a power of two.
ForcedWin winByAnyFours(PatternBoard& board, std::span<std::uint64_t> failures, Budget& budget);

} // namespace noughts
