#include "engine/search/minimax/Minimax.h"

#include "engine/search/lines/LinePosition.h"

#include <thread>

namespace noughts {

Minimax::Opinion Minimax::think(const Board& board, Budget& budget, Rng& random)
{
    if (!m_searches.empty() && m_searches.front()->rules() != board.rules()) {
        m_searches.clear();
        m_table.clear();
    }
    while (std::ssize(m_searches) < budget.threads())
        m_searches.push_back(std::make_unique<AlphaBeta>(
            board.rules(), m_network ? *m_network : Network::trained(), m_table));
    // Fresh memory takes time to clear, so a short search gets a small table.
    constexpr std::uint64_t bytesPerNode = 24;
    m_table.prepare(
        std::min<std::uint64_t>(budget.memory() / 4, bytesPerNode * budget.likelyNodes()));

    const AlphaBeta::Finding found = searchTogether(board, budget, random);
    if (found.move != noSpot)
        return {cellOfSpot(found.move), found.score};

    // Nothing is built yet, or nothing can be. Of the cells on the most lines, take a central one.
    const Rules& rules = board.rules();
    const LinePosition position(board);
    const auto appeal = [&](Cell cell) {
        const int offCentre = std::max(std::abs(2 * cell.column + 1 - rules.width()),
                                       std::abs(2 * cell.row + 1 - rules.height()));
        return std::pair(position.urgency(rules.indexOf(cell)), -std::max(offCentre, 2));
    };
    return {pickBest(board.freeCells(), appeal, random)};
}

AlphaBeta::Finding Minimax::searchTogether(const Board& board, Budget& budget, Rng& random)
{
    std::vector<AlphaBeta::Finding> findings(budget.threads());
    {
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < budget.threads(); ++helper) {
            // Each goes a different part of a ply deeper, so that they do not search the same tree.
            const float firstDepth =
                1 + static_cast<float>(helper) / static_cast<float>(budget.threads());
            helpers.emplace_back([&, helper, firstDepth, seed = random()](std::stop_token stop) {
                Budget untilStopped({}, std::move(stop));
                findings[helper] = m_searches[helper]->think(board, untilStopped, seed, firstDepth);
            });
        }
        findings.front() = m_searches.front()->think(board, budget, random());
        for (std::jthread& helper : helpers)
            helper.request_stop();
    }
    return std::ranges::max(findings, {}, [](const AlphaBeta::Finding& found) {
        return std::pair(std::max(found.score, AlphaBeta::leastWin), found.depth);
    });
}

} // namespace noughts
