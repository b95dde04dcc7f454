#include "engine/games/rows/nnue/StarFollower.h"

namespace noughts {
namespace {

/// Calls `visit` with each step from a spot to a cell of its star, and with X's bit for that cell.
template <typename Visit>
void forEachCellOfStar(Visit visit)
{
#pragma GCC unroll 8
    for (int ray = 0; ray < architecture::rays; ++ray) {
        for (int distance = 1; distance <= architecture::rayLength; ++distance)
            visit(distance * stepOfRay(ray), Star{1} << (8 * (ray + 1) - 2 * distance));
    }
}

} // namespace

StarFollower::StarFollower(const PatternBoard& board) : m_follower(board)
{
    m_stars.fill(~Star{0});
    for (int index = 0; index < board.rules().cellCount(); ++index) {
        Star* here = &m_stars[margin + spotOf(board.rules().cellAt(index))];
        forEachCellOfStar([here](int step, Star bit) { here[-step] ^= 3 * bit; });
    }
}

std::span<const Star> StarFollower::current()
{
    m_follower.follow([this](Spot stone, Mark mark, bool) {
        Star* here = &m_stars[margin + stone];
        forEachCellOfStar(
            [=](int step, Star bit) { here[-step] ^= bit << static_cast<int>(mark); });
    });
    return std::span(m_stars).subspan(margin, spotCount);
}

} // namespace noughts
