#include "engine/search/lines/Instinct.h"

#include "engine/search/lines/LinePosition.h"

namespace noughts {

Cell naturalMove(const Board& board, int percent, Rng& random)
{
    const LinePosition position(board);
    std::vector<int> cells = position.forcedCells();
    if (cells.empty()) {
        const auto urgency = [&](int cell) { return position.urgency(cell); };
        cells = position.freeCells();
        const int least = urgency(std::ranges::max(cells, {}, urgency)) * percent / 100;
        std::erase_if(cells, [&](int cell) { return urgency(cell) < least; });
    }
    return board.rules().cellAt(pickAny(cells, random));
}

Cell naturalMove(const Board& board)
{
    Rng fixed;
    return naturalMove(board, 100, fixed);
}

} // namespace noughts
