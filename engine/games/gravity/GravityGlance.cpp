#include "engine/games/gravity/GravityGlance.h"

#include "engine/search/general/GeneralGlance.h"
#include "engine/search/general/Probe.h"

#include <algorithm>

namespace noughts::gravity {

std::vector<Run> rowsCompletedOn(const Board& board, Cell cell, Mark side)
{
    const Rules& rules = board.rules();
    if (!rules.contains(cell) || board.at(cell) != Mark::None)
        return {};
    const auto isOwn = [&](Cell other) { return rules.contains(other) && board.at(other) == side; };
    std::vector<Run> rows;
    for (const Direction direction : lineDirections) {
        Run row{cell, direction, 1};
        for (; isOwn(row.before()); ++row.length)
            row.first = row.before();
        while (isOwn(row.beyond()))
            ++row.length;
        if (row.length >= rules.winLength())
            rows.push_back(row);
    }
    return rows;
}

std::vector<Cell> playableWins(const Board& board, Mark side)
{
    std::vector<Cell> cells = board.allowedCells();
    std::erase_if(cells, [&](Cell cell) { return rowsCompletedOn(board, cell, side).empty(); });
    return cells;
}

std::vector<Cell> trapsOf(const Board& board)
{
    std::vector<Cell> cells = board.allowedCells();
    std::erase_if(cells, [&](Cell cell) {
        return rowsCompletedOn(board, above(cell), opponent(board.toMove())).empty() ||
               !rowsCompletedOn(board, cell, board.toMove()).empty();
    });
    return cells;
}

int GravityGlance::appeal(Cell cell) const
{
    return GeneralGlance::appealOf(board(), cell);
}

bool GravityGlance::isAlarming() const
{
    const Board passed = withTurnPassed(board());
    return std::ranges::any_of(passed.allowedCells(), [&](Cell cell) {
        return playableWins(after(passed, cell), passed.toMove()).size() > 1;
    });
}

} // namespace noughts::gravity
