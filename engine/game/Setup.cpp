#include "engine/game/Setup.h"

#include <algorithm>

namespace noughts {

std::vector<Cell> Setup::cellsOf(Mark mark) const
{
    std::vector<Cell> cells;
    for (const auto& [cell, held] : marks) {
        if (held == mark)
            cells.push_back(cell);
    }
    if (!placedAt.empty()) {
        std::ranges::stable_sort(cells, {}, [this](Cell cell) {
            return placedAt.contains(cell) ? placedAt.at(cell) : 0;
        });
    }
    return cells;
}

void Setup::place(Cell cell, Mark mark)
{
    marks[cell] = mark;
    placedAt[cell] = ++placements;
}

Setup Setup::changedBy(const Setup& change) const
{
    Setup changed = *this;
    changed.turn = change.turn;
    changed.region = change.region;
    for (const Cell cell : change.cellsOf(Mark::None))
        changed.marks.erase(cell);
    for (const Mark side : {Mark::X, Mark::O}) {
        for (const Cell cell : change.cellsOf(side))
            changed.place(cell, side);
    }
    return changed;
}

bool Setup::operator==(const Setup& other) const
{
    return marks == other.marks && turn == other.turn && region == other.region &&
           cellsOf(Mark::X) == other.cellsOf(Mark::X) && cellsOf(Mark::O) == other.cellsOf(Mark::O);
}

} // namespace noughts
