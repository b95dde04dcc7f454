#include "engine/search/Glance.h"

#include "engine/search/SearchMethods.h"

#include <algorithm>
#include <cstdlib>

namespace noughts {
namespace {

bool isInMiddle(const Rules& rules, Cell cell)
{
    constexpr int side = 5;
    return std::abs(2 * cell.column + 1 - rules.width()) < side &&
           std::abs(2 * cell.row + 1 - rules.height()) < side;
}

} // namespace

std::unique_ptr<Glance> Glance::at(const Board& board)
{
    return SearchMethods::of(board.rules()).glanceAt(board);
}

std::vector<Cell> Glance::forcedCells() const
{
    const std::vector<Cell> winning = wins();
    return winning.empty() ? blocks() : winning;
}

std::vector<Cell> Glance::cellsNearPlay(int reach) const
{
    std::vector<Cell> cells = m_board.allowedCells();
    std::erase_if(cells, [&](Cell cell) {
        return appeal(cell) == 0 ||
               !(m_board.markCount() == 0 ? isInMiddle(m_board.rules(), cell)
                                          : hasMarkWithin(m_board, cell, reach));
    });
    return cells.empty() ? m_board.allowedCells() : cells;
}

std::vector<Cell> Glance::withoutLosses(std::vector<Cell> cells) const
{
    const std::vector<Cell> losing = losses();
    if (losing.empty())
        return cells;
    for (std::vector<Cell> kept : {cells, m_board.allowedCells()}) {
        std::erase_if(kept, [&](Cell cell) { return std::ranges::count(losing, cell) > 0; });
        if (!kept.empty())
            return kept;
    }
    return cells;
}

bool hasMarkWithin(const Board& board, Cell cell, int reach)
{
    for (int row = cell.row - reach; row <= cell.row + reach; ++row) {
        for (int column = cell.column - reach; column <= cell.column + reach; ++column) {
            if (board.rules().contains({column, row}) && board.at({column, row}) != Mark::None)
                return true;
        }
    }
    return false;
}

} // namespace noughts
