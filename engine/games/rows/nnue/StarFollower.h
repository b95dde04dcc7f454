#pragma once

#include "engine/games/rows/nnue/Architecture.h"
#include "engine/games/rows/nnue/StoneFollower.h"

namespace noughts {

/// What stands on the eight rays from a spot, a byte for each. Each of the spotSteps has the ray
/// along it, and then the one against it. A cell has two bits, and the nearest has the highest. The
/// lower bit is X's and the higher O's, and a cell off the board has both.
using Star = std::uint64_t;

/// From one cell of a ray to the next.
constexpr int stepOfRay(int ray)
{
    return ray % 2 == 0 ? spotSteps[ray / 2] : -spotSteps[ray / 2];
}

constexpr unsigned rayOf(Star star, int ray)
{
    return star >> 8 * ray & 0xFF;
}

/// With the viewer's bit the lower of each cell's.
constexpr Star starSeenBy(Mark viewer, Star star)
{
    constexpr Star lower = 0x5555'5555'5555'5555;
    return viewer == Mark::X ? star : (star & lower) << 1 | (star >> 1 & lower);
}

/// The Star of each spot of a board. It follows the moves only when it is asked.
class StarFollower {
public:
    /// How far past the first spot, or the last, a ray can end.
    static constexpr int margin = architecture::rayLength * (spotStride + 1);
    static_assert(architecture::rayLength == 4, "A ray fills a byte.");
    static_assert(Rules::maxSide + architecture::rayLength <= spotStride, "No ray wraps round.");

    /// The board must outlive it.
    explicit StarFollower(const PatternBoard& board);

    /// By spot.
    std::span<const Star> current();

private:
    /// By spot plus the margin.
    std::array<Star, spotCount + 2 * margin> m_stars{};
    StoneFollower m_follower;
};

} // namespace noughts
