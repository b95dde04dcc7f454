#pragma once

#include "engine/games/ultimate/Nine.h"

namespace noughts::ultimate {

/// A small board as one side sees it, in base 3: a digit is 1 for its own mark and 2 for the
/// other's. All boards that are closed in the same way have the same pattern.
using Pattern = std::uint16_t;

inline constexpr int patternCount = 19'683;

/// For each set, the number in base 3 that has a 1 for each of its places.
inline constexpr std::array<Pattern, allNine + 1> ternaryTable = [] {
    std::array<Pattern, allNine + 1> table{};
    for (int set = 1; set <= allNine; ++set)
        table[set] = static_cast<Pattern>(3 * table[set / 2] + set % 2);
    return table;
}();

constexpr Pattern patternOf(Nine own, Nine other)
{
    return static_cast<Pattern>(ternaryTable[own] + 2 * ternaryTable[other]);
}

/// The viewer's marks and then the other's.
constexpr std::array<Nine, 2> marksOf(Pattern pattern)
{
    std::array<Nine, 2> marks{};
    for (int place = 0; place < placeCount; ++place, pattern /= 3) {
        if (pattern % 3 != 0)
            marks[pattern % 3 - 1] |= only(place);
    }
    return marks;
}

/// The marks that stand for a closed board: all nine for its winner, or these for X in a draw.
inline constexpr Nine marksOfDraw = 0543;
static_assert(!hasRow(marksOfDraw) && !hasRow(allNine & ~marksOfDraw));

} // namespace noughts::ultimate
