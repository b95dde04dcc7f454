#pragma once

#include "engine/games/gravity/board/Grid.h"

#include <vector>

namespace noughts::gravity {

/// For each cell, the lines through it.
template <typename Size>
class CellLines {
public:
    using Bits = typename Size::Bits;

    explicit CellLines(const Grid<Size>& grid) : m_lines(grid.width * grid.stride())
    {
        for (const int step : grid.steps()) {
            for (Bits starts = grid.lineStarts(grid.cells, step); starts;
                 starts = withoutFirst(starts)) {
                const Bits line = grid.linesFrom(onlyFirst(starts), step);
                for (Bits cells = line; cells; cells = withoutFirst(cells))
                    m_lines[firstOf(cells)].push_back(line);
            }
        }
    }

    const std::vector<Bits>& through(const Bits& cell) const { return m_lines[firstOf(cell)]; }

private:
    std::vector<std::vector<Bits>> m_lines;
};

/// The size of a set, or 3 if that is less. It takes no branch.
template <typename Bits>
int countUpToThree(const Bits& cells)
{
    const Bits rest = withoutFirst(cells);
    return (cells ? 1 : 0) + (rest ? 1 : 0) + (withoutFirst(rest) ? 1 : 0);
}

} // namespace noughts::gravity
