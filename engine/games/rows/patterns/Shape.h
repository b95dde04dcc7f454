#pragma once

#include "engine/games/rows/RowRules.h"

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace noughts {

/// What a side would have along one direction if it marked a free cell. The names are those of five
/// in a row; for any k, a Four lacks one mark, a Three two and a Two three. Within a kind, later
/// shapes have more ways to grow.
enum class Shape : std::uint8_t {
    Dead,
    LoneCramped,
    Lone,
    LoneFree,
    /// It has company, but lacks four marks or more.
    DistantCramped,
    Distant,
    TwoCramped,
    TwoNarrow,
    Two,
    TwoFree,
    Three,
    /// One more mark can make an OpenFour.
    OpenThree,
    OpenThreeFree,
    Four,
    /// Two cells would win, and no one mark stops both.
    OpenFour,
    Five,
};

/// X's shape in the low four bits and O's in the high four.
using ShapePair = std::uint8_t;
/// A ShapePair for each of the four directions, a byte each.
using CellShapes = std::uint32_t;

/// Whether a cell shares an open line with a mark: it has a shape beyond the four lowest.
constexpr bool isActive(CellShapes shapes)
{
    static_assert(static_cast<int>(Shape::DistantCramped) == 4);
    return (shapes & 0xCCCCCCCC) != 0;
}

/// With the viewer's shape in the low bits of each pair.
constexpr CellShapes asSeenBy(Mark viewer, CellShapes shapes)
{
    return viewer == Mark::X ? shapes : (shapes & 0x0F0F0F0F) << 4 | (shapes >> 4 & 0x0F0F0F0F);
}

/// Classifies the cells around a free cell along one direction. They are given as bits, with the
/// cell itself at bit reach(); a cell off the board is set for both sides.
class ShapeTable {
public:
    explicit ShapeTable(const RowRules& rules);

    /// How far away a mark can change a shape.
    int reach() const { return m_reach; }

    ShapePair shapesOf(std::uint64_t x, std::uint64_t o) const
    {
        if (!m_known)
            return classifyBoth(x, o);
        std::atomic<ShapePair>& known = m_known.get()[x << (2 * m_reach + 1) | o];
        ShapePair stored = known.load(std::memory_order_relaxed);
        if (stored == 0) {
            stored = classifyBoth(x, o) ^ notYetKnown;
            known.store(stored, std::memory_order_relaxed);
        }
        return stored ^ notYetKnown;
    }

    /// The cells that would win once the side has marked the middle one.
    std::uint64_t winningCells(std::uint64_t own, std::uint64_t other, Mark mark = Mark::X) const;

private:
    /// Also a pair of fives, which is rare enough to work out each time. Pairs are stored with its
    /// bits flipped, so that a new table is all zeros.
    static constexpr ShapePair notYetKnown = 0xFF;

    struct Nearest {
        int missing = Rules::maxSide;
        int lines = 0;
        std::uint64_t cells = 0;
    };

    /// Of the open lines through the middle, those that lack the fewest marks.
    Nearest nearestLines(std::uint64_t own, std::uint64_t other, Mark mark) const;
    bool isOpenFour(std::uint64_t own, std::uint64_t other, Mark mark) const;
    Shape classify(std::uint64_t own, std::uint64_t other, Mark mark) const;
    ShapePair classifyBoth(std::uint64_t x, std::uint64_t o) const;

    RowRules m_rules;
    int m_winLength;
    int m_reach;
    /// The first of up to 4 Mi entries, which are filled as shapes turn up, and shared with other
    /// tables for these rules. Null where the reach is too long for a table.
    std::shared_ptr<std::atomic<ShapePair>> m_known;
};

} // namespace noughts
