#pragma once

#include <bit>
#include <cstdint>

namespace noughts {

/// Up to 64 cells, a bit each: a bitboard.
using CellSet = std::uint64_t;

inline constexpr int cellSetCapacity = 64;

constexpr CellSet only(int cell)
{
    return CellSet{1} << cell;
}

/// The set must not be empty.
constexpr int firstOf(CellSet cells)
{
    return std::countr_zero(cells);
}

constexpr CellSet withoutFirst(CellSet cells)
{
    return cells & (cells - 1);
}

/// Counts in a loop: the sets are small, and a portable build has no instruction for it.
constexpr int sizeOf(CellSet cells)
{
    int size = 0;
    for (; cells != 0; cells = withoutFirst(cells))
        ++size;
    return size;
}

/// Unlike sizeOf(), it takes no branch that depends on the set.
constexpr bool hasAtLeast(CellSet cells, int count)
{
    for (; count > 1; --count)
        cells = withoutFirst(cells);
    return cells != 0;
}

template <typename Visit>
constexpr void forEachCell(CellSet cells, Visit visit)
{
    for (; cells != 0; cells = withoutFirst(cells))
        visit(firstOf(cells));
}

} // namespace noughts
