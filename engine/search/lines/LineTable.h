#pragma once

#include "engine/game/Rules.h"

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

    explicit LineTable(const Rules& rules);

    int size() const { return static_cast<int>(m_lines.size()); }
    Line operator[](int line) const { return m_lines[line]; }
    std::span<const int> through(int cell) const { return m_through[cell]; }
    /// The lines that a mark here would make too long to win for its own side.
    std::span<const int> overrunBy(int cell) const { return m_overrun[cell]; }

private:
    std::vector<Line> m_lines;
    std::vector<std::vector<int>> m_through;
    std::vector<std::vector<int>> m_overrun;
};

} // namespace noughts
