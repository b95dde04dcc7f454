#pragma once

#include "engine/games/rows/patterns/SpotSet.h"

#include <algorithm>
#include <span>

namespace noughts {

/// A move's learned bonuses for its distance from the last two moves.
class Nearness {
public:
    static constexpr int distances = 37;

    /// Which of the `distances` applies.
    static int distanceClass(Spot move, Spot earlier)
    {
        if (earlier == noSpot)
            return distances - 1;
        const int columns = std::min(std::abs((move & 31) - (earlier & 31)), 5);
        const int rows = std::min(std::abs((move >> 5) - (earlier >> 5)), 5);
        return 6 * std::min(columns, rows) + std::max(columns, rows);
    }
    /// A spot in rows so far apart that the difference of two tells their rows and columns apart.
    static constexpr int wide(Spot spot) { return spot + (spot & -spotStride); }

    /// By the age of the earlier move, then by distance. Each is multiplied by `scale`.
    Nearness(std::span<const std::int16_t> bonuses, int scale);

    /// By wide() spot: the bonus for the distance from the move made `age` plies ago, 1 or 2. Where
    /// there was none, it is the same everywhere.
    const std::int32_t* to(Spot earlier, int age) const;

private:
    static constexpr int centreOffset = 2 * spotStride * Rules::maxSide;

    /// By the age of the earlier move, then by the difference of two wide() spots.
    std::array<std::array<std::int32_t, 2 * centreOffset>, 2> m_bonuses{};
};

} // namespace noughts
