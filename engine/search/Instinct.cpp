#include "engine/search/Instinct.h"

namespace noughts {

Cell naturalCell(const Glance& glance, std::vector<Cell> cells, int percent, Rng& random)
{
    const auto appeal = [&](Cell cell) { return glance.appeal(cell); };
    const int least = appeal(std::ranges::max(cells, {}, appeal)) * percent / 100;
    std::erase_if(cells, [&](Cell cell) { return appeal(cell) < least; });
    return pickAny(cells, random);
}

Cell naturalMove(const Board& board, int percent, Rng& random)
{
    if (board.mustPass())
        return passMove;
    const auto glance = Glance::at(board);
    const std::vector<Cell> forced = glance->forcedCells();
    return forced.empty()
               ? naturalCell(*glance, glance->withoutLosses(board.allowedCells()), percent, random)
               : pickAny(forced, random);
}

Cell naturalMove(const Board& board)
{
    Rng fixed;
    return naturalMove(board, 100, fixed);
}

} // namespace noughts
