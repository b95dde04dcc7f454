#pragma once

#include <bit>
#include <cstdint>

// Within a few percent, which is close enough to weigh moves, and the same on every machine. Read
// as a whole number, the bits of a float grow as its logarithm.

namespace noughts {

inline constexpr float bitsPerDoubling = 1 << 23;
/// A little under those of 1, which evens out the error.
inline constexpr std::int32_t bitsOfAboutOne = 1'064'992'000;

/// For -126 < x < 128.
constexpr float roughExp2(float x)
{
    return std::bit_cast<float>(static_cast<std::int32_t>(bitsPerDoubling * x) + bitsOfAboutOne);
}

/// For x > 0.
constexpr float roughLog2(float x)
{
    return static_cast<float>(std::bit_cast<std::int32_t>(x) - bitsOfAboutOne) / bitsPerDoubling;
}

} // namespace noughts
