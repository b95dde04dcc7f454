#include "engine/search/Child.h"

#include "engine/search/Instinct.h"

namespace noughts {

SearchResult Child::search(const Board& board, const Limits& /*limits*/, Rng& random,
                           std::stop_token /*stop*/)
{
    if (board.mustPass())
        return {passMove};
    const auto happens = [&](int percent) { return randomBelow(100, random) < percent; };
    const auto glance = Glance::at(board);
    const std::vector<Cell> wins = glance->wins();
    if (!wins.empty() && happens(m_attention.winPercent))
        return {pickAny(wins, random)};
    const std::vector<Cell> blocks = glance->blocks();
    if (!blocks.empty() && happens(m_attention.blockPercent))
        return {pickAny(blocks, random)};

    // What it has overlooked would otherwise be the cell that looks best.
    std::vector<Cell> cells = glance->cellsNearPlay(1);
    std::erase_if(cells, [&](Cell cell) {
        return std::ranges::count(wins, cell) + std::ranges::count(blocks, cell) > 0;
    });
    if (cells.empty())
        cells = board.allowedCells();
    if (!glance->losses().empty() && happens(m_attention.blockPercent))
        cells = glance->withoutLosses(std::move(cells));
    constexpr int naturalPercent = 70;
    const int percent = happens(m_attention.carePercent) ? naturalPercent : 0;
    return {naturalCell(*glance, std::move(cells), percent, random)};
}

} // namespace noughts
