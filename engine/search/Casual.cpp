#include "engine/search/Casual.h"

#include "engine/search/lines/Instinct.h"
#include "engine/search/lines/LinePosition.h"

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
    // With so few cells left, a person who pays attention sees to the end.
    constexpr int fewCells = 9;
    constexpr std::uint64_t nodesToTheEnd = 20'000;
    const bool isEnding = board.rules().cellCount() - board.ply() <= fewCells;
    if (randomBelow(100, random) < m_skill.slipPercent)
        return {naturalMove(board, m_skill.naturalPercent, random)};
    return m_expert.search(board, {.nodes = isEnding ? nodesToTheEnd : m_skill.nodes}, random,
                           stop);
}

} // namespace noughts
