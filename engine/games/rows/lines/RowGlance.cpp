#include "engine/games/rows/lines/RowGlance.h"

#include <algorithm>

namespace noughts {
namespace {

bool canBecomeOpenFour(const Board& board, const Run& row, Mark mark)
{
    const auto holds = [&](int step, Mark wanted) {
        const Cell cell = stepped(row.first, row.direction, step);
        return board.rules().contains(cell) && board.at(cell) == wanted;
    };
    for (int step = 0; step < row.length; ++step) {
        if (!holds(step, mark))
            return false;
    }
    return holds(-1, Mark::None) && holds(row.length, Mark::None) &&
           (holds(-2, Mark::None) || holds(row.length + 1, Mark::None));
}

} // namespace

std::vector<Cell> RowGlance::cellsOf(const std::vector<int>& indexes) const
{
    std::vector<Cell> cells(indexes.size());
    std::ranges::transform(indexes, cells.begin(),
                           [this](int index) { return board().rules().cellAt(index); });
    return cells;
}

bool RowGlance::isAlarming() const
{
    const int length = board().rules().winLength() - 2;
    return length >= 3 && std::ranges::any_of(movesFromEmpty(board()), [&](Cell first) {
               return std::ranges::any_of(lineDirections, [&](Direction direction) {
                   return canBecomeOpenFour(board(), {first, direction, length},
                                            opponent(board().toMove()));
               });
           });
}

} // namespace noughts
