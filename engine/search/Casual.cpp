#include "engine/search/Casual.h"

#include "engine/search/lines/LinePosition.h"
#include "engine/search/minimax/Minimax.h"

namespace noughts {

SearchResult RandomMover::search(const Board& board, const Limits& /*limits*/, Rng& random,
                                 std::stop_token /*stop*/)
{
    return {pickAny(board.freeCells(), random)};
}

SearchResult Beginner::search(const Board& board, const Limits& /*limits*/, Rng& random,
                              std::stop_token /*stop*/)
{
    const LinePosition position(board);
    std::vector<int> cells = position.forcedCells();
    if (cells.empty())
        cells = position.freeCells();
    const auto lineCount = [&](int cell) { return position.lines().through(cell).size(); };
    return {board.rules().cellAt(pickBest(cells, lineCount, random))};
}

SearchResult Amateur::search(const Board& board, const Limits& /*limits*/, Rng& random,
                             std::stop_token stop)
{
    const LinePosition position(board);
    if (randomBelow(100, random) < m_skill.slipPercent && position.forcedCells().empty()) {
        constexpr int naturalPercent = 70;
        const auto urgency = [&](int cell) { return position.urgency(cell); };
        std::vector<int> cells = position.freeCells();
        const int least = urgency(std::ranges::max(cells, {}, urgency)) * naturalPercent / 100;
        std::erase_if(cells, [&](int cell) { return urgency(cell) < least; });
        return {board.rules().cellAt(pickAny(cells, random))};
    }
    // With so few cells left, a person who pays attention sees to the end.
    constexpr int fewCells = 9;
    Minimax minimax(position.freeCount() <= fewCells ? fewCells : m_skill.depth);
    return minimax.search(board, {.nodes = m_skill.nodes}, random, stop);
}

} // namespace noughts
