#include "app/cli/bench/SimulatedChild.h"

#include "engine/games/rows/lines/LinePosition.h"

namespace noughts {

SearchResult SimulatedChild::search(const Board& board, const Limits& /*limits*/, Rng& random,
                                    std::stop_token /*stop*/)
{
    const Rules& rules = board.rules();
    if (m_habits.opensInCentre && board.ply() == 0)
        return {{rules.width() / 2, rules.height() / 2}};

    const LinePosition position(board);
    const Mark own = board.toMove();
    for (const auto& [mark, percent] : {std::pair(own, 95), std::pair(opponent(own), 70)}) {
        const std::vector<int> cells = position.winningCells(mark);
        if (!cells.empty() && randomBelow(100, random) < percent)
            return {rules.cellAt(pickAny(cells, random))};
    }
    const auto makesTwo = [&](int cell) {
        return std::ranges::any_of(position.lines().through(cell), [&](int line) {
            return position.missing(own, line) == rules.winLength() - 1 &&
                   (position.isOpen(own, line) || !m_habits.needsOpenLine);
        });
    };
    return {rules.cellAt(pickBest(position.freeCells(), makesTwo, random))};
}

} // namespace noughts
