#pragma once

#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/nnue/Architecture.h"

#include <algorithm>

namespace noughts {

/// The large network's windows on a board, numbered row by row. The last may reach past the edge.
class Windows {
public:
    explicit Windows(const Rules& rules)
        : m_columns(countAlong(rules.width())), m_rows(countAlong(rules.height()))
    {
    }

    int count() const { return m_columns * m_rows; }

    /// Calls `visit` with each window that holds the cell, and with the cell's number within it.
    template <typename Visit>
    void forEachOn(Cell cell, Visit visit) const
    {
        const int lastRow = std::min(cell.row / stride, m_rows - 1);
        const int lastColumn = std::min(cell.column / stride, m_columns - 1);
        for (int row = firstOn(cell.row); row <= lastRow; ++row) {
            for (int column = firstOn(cell.column); column <= lastColumn; ++column)
                visit(row * m_columns + column,
                      (cell.row - stride * row) * side + cell.column - stride * column);
        }
    }

private:
    static constexpr int side = architecture::windowSide;
    static constexpr int stride = architecture::windowStride;

    static int firstOn(int coordinate) { return std::max(coordinate - side + stride, 0) / stride; }
    static int countAlong(int cells) { return firstOn(cells - 1) + 1; }

    int m_columns;
    int m_rows;
};

/// One of the architecture's places. An edge that is more than seven cells away is not told apart.
inline int edgePlaceOf(const Rules& rules, Cell cell)
{
    constexpr int furthest = 7;
    const int across = std::min({cell.column, rules.width() - 1 - cell.column, furthest});
    const int up = std::min({cell.row, rules.height() - 1 - cell.row, furthest});
    const int further = std::max(across, up);
    return further * (further + 1) / 2 + std::min(across, up);
}

inline architecture::Role roleOf(const RowRules& rules, Mark mark)
{
    using architecture::Role;
    if (rules.isRenju())
        return mark == Mark::X ? Role::RenjuX : Role::RenjuO;
    if (rules.endsCanBlock())
        return Role::Caro;
    return rules.isExact() ? Role::Exact : Role::Free;
}

} // namespace noughts
