#pragma once

#include "engine/game/Mark.h"

#include <cstdint>

namespace noughts {

/// Scatters neighbouring numbers over all 64 bits: a hash mixer.
constexpr std::uint64_t scrambled(std::uint64_t value)
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    for (int round = 0; round < 3; ++round) {
        value = (value + 1) * goldenRatio;
        value ^= value >> 32;
    }
    return value;
}

/// A position's Zobrist key is these, for each of its marks, combined by exclusive or.
constexpr std::uint64_t markKey(int cell, Mark mark)
{
    return scrambled(2 * cell + static_cast<int>(mark));
}

/// Each pass adds this, so that the side to move counts too.
inline constexpr std::uint64_t passKey = scrambled(UINT32_MAX);

} // namespace noughts
