#pragma once

#include "engine/game/Cell.h"

#include <vector>

namespace noughts {

/// A way to turn or reflect a board: the mirrors first, then the transposition.
struct Symmetry {
    bool mirrorsColumns = false;
    bool mirrorsRows = false;
    /// Columns become rows, so a board that is not square changes its shape.
    bool transposes = false;

    /// Clockwise.
    static constexpr Symmetry quarterTurn() { return {.mirrorsColumns = true, .transposes = true}; }
    static constexpr Symmetry mirror() { return {.mirrorsColumns = true}; }

    /// Where it takes a cell, on a board whose last cell is `corner`.
    constexpr Cell imageOf(Cell cell, Cell corner) const
    {
        const int column = mirrorsColumns ? corner.column - cell.column : cell.column;
        const int row = mirrorsRows ? corner.row - cell.row : cell.row;
        return transposes ? Cell{row, column} : Cell{column, row};
    }

    bool operator==(const Symmetry&) const = default;
};

/// Whether it is a mirror, and not a turn.
constexpr bool isReflection(Symmetry symmetry)
{
    return (symmetry.mirrorsColumns != symmetry.mirrorsRows) != symmetry.transposes;
}

/// The one that undoes it.
constexpr Symmetry inverseOf(Symmetry symmetry)
{
    return symmetry.transposes ? Symmetry{symmetry.mirrorsRows, symmetry.mirrorsColumns, true}
                               : symmetry;
}

/// The one that does what two do, one after the other.
constexpr Symmetry composed(Symmetry first, Symmetry second)
{
    const bool columns = first.transposes ? second.mirrorsRows : second.mirrorsColumns;
    const bool rows = first.transposes ? second.mirrorsColumns : second.mirrorsRows;
    return {first.mirrorsColumns != columns, first.mirrorsRows != rows,
            first.transposes != second.transposes};
}

/// Those that keep the shape of a square, or of any other rectangle. The identity comes first.
inline std::vector<Symmetry> gridSymmetries(bool isSquare)
{
    std::vector<Symmetry> all(isSquare ? 8 : 4);
    for (int bits = 0; bits < std::ssize(all); ++bits)
        all[bits] = {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    return all;
}

} // namespace noughts
