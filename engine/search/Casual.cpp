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
    constexpr int fewCells = 9;
    if (board.rules().cellCount() - board.ply() <= fewCells)
        return {playEnding(board, random)};
    if (randomBelow(100, random) < m_skill.slipPercent)
        return {naturalMove(board, m_skill.naturalPercent, random)};
    return m_fullStrength.search(board, {.nodes = m_skill.nodes}, random, stop);
}

/// Any move that keeps the value: it sets no traps on purpose.
Cell Amateur::playEnding(const Board& board, Rng& random)
{
    constexpr int naturalPercent = 70;
    if (randomBelow(100, random) < m_skill.endingSlipPercent ||
        !LinePosition(board).forcedCells().empty())
        return naturalMove(board, naturalPercent, random);
    Budget budget({}, {});
    return pickBest(
        board.freeCells(),
        [&](Cell cell) {
            Board next = board;
            return next.play(cell) ? Value::Unknown : reversed(m_solver.solve(next, budget).value);
        },
        random);
}

} // namespace noughts
