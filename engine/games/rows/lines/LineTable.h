#pragma once

#include "engine/games/rows/RowRules.h"

#include <span>
#include <vector>

namespace noughts {

/// Every line of the board: every k cells in a row. Cells are given as Rules::indexOf has them.
class LineTable {
public:
    struct Line {
        int first = 0;
        int step = 0;
    };

    explicit LineTable(const RowRules& rules);

    int size() const { return static_cast<int>(m_lines.size()); }
    Line operator[](int line) const { return m_lines[line]; }
    std::span<const int> through(int cell) const { return m_through[cell]; }
    /// The lines that a mark here would make too long, for a side whose overline does not win.
    std::span<const int> overrunBy(int cell) const { return m_overrun[cell]; }

    /// The lines that have this cell at an end, where two ends can block.
    std::span<const int> flankedBy(int cell) const
    {
        return m_flanked.empty() ? std::span<const int>() : m_flanked[cell];
    }

private:
    std::vector<Line> m_lines;
    std::vector<std::vector<int>> m_through;
    std::vector<std::vector<int>> m_overrun;
    std::vector<std::vector<int>> m_flanked;
};

} // namespace noughts
