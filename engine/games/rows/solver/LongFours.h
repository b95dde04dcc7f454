#pragma once

#include "engine/games/rows/patterns/Tactics.h"

namespace noughts {

struct FourLimits {
    static constexpr int anyPlies = RowRules::longestGame;

    int mostPlies = anyPlies;
    /// Otherwise the win may end with two open threes.
    bool isPure = false;
};

/// A win by continuous fours (VCF) of any length. Unlike winByForcing() it tries every four, also
/// one that only prepares another far away, so it can be slow.
/// `failures` holds the keys of positions that have none. Its size must be a power of two, and it
/// serves either pure searches or the others.
ForcedWin winByAnyFours(PatternBoard& board, std::span<std::uint64_t> failures, Budget& budget,
                        FourLimits limits = {});

} // namespace noughts
