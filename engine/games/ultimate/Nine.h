#pragma once

#include "engine/game/Board.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace noughts::ultimate {

/// A set of the nine places of a 3x3 board, which are cells or small boards. Bit 0 is the bottom
/// left, and bit 1 is to its right.
using Nine = std::uint16_t;

inline constexpr int placeCount = 9;
inline constexpr Nine allNine = 0777;
inline constexpr std::array<Nine, 8> rowsOfThree{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Nine only(int place)
{
    return static_cast<Nine>(1U << place);
}

/// For each set, the places with which it would have a row. With a row already, that is all nine.
inline constexpr std::array<Nine, allNine + 1> completionTable = [] {
    std::array<Nine, allNine + 1> table{};
    for (int set = 0; set <= allNine; ++set) {
        for (int place = 0; place < placeCount; ++place) {
            if (std::ranges::any_of(rowsOfThree,
                                    [&](Nine row) { return ((set | only(place)) & row) == row; }))
                table[set] |= only(place);
        }
    }
    return table;
}();

constexpr Nine completing(Nine set)
{
    return completionTable[set];
}

constexpr bool hasRow(Nine set)
{
    return (completing(set) & set) != 0;
}

/// A portable build has no instruction for it.
constexpr int countOf(Nine set)
{
    return static_cast<int>((set * 0x200040008001ULL & 0x111111111111111ULL) % 15);
}

template <typename Visit>
constexpr void forEachPlace(Nine set, Visit visit)
{
    for (; set != 0; set &= set - 1)
        visit(std::countr_zero(set));
}

/// The small board that a cell is in.
constexpr int boardOf(Cell cell)
{
    return cell.row / Region::side * Region::side + cell.column / Region::side;
}

/// Where a cell lies in its small board.
constexpr int placeOf(Cell cell)
{
    return cell.row % Region::side * Region::side + cell.column % Region::side;
}

constexpr Cell cellAt(int board, int place)
{
    constexpr int side = Region::side;
    return {board % side * side + place % side, board / side * side + place / side};
}

constexpr Cell centreOf(int board)
{
    return cellAt(board, placeCount / 2);
}

/// The marks of X and of O in a small board.
inline std::array<Nine, 2> marksIn(const Board& board, int small)
{
    std::array<Nine, 2> marks{};
    for (int place = 0; place < placeCount; ++place) {
        if (const Mark mark = board.at(cellAt(small, place)); mark != Mark::None)
            marks.at(static_cast<int>(mark)) |= only(place);
    }
    return marks;
}

} // namespace noughts::ultimate
