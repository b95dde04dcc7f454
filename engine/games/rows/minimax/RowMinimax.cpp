#include "engine/games/rows/minimax/RowMinimax.h"

#include "engine/games/rows/lines/LinePosition.h"
#include "engine/search/Processors.h"

#include <thread>

namespace noughts {
namespace {

int threadsWorthStarting(Budget& budget)
{
    if (budget.threads() == 1)
        return 1;
    budget.check();
    // More than the processors would starve the one thread that watches the clock.
    return budget.isExhausted() ? 1 : std::min(budget.threads(), usableProcessors());
}

/// Of the cells on the most lines, a central one. Counting lines is left out where time is up.
Cell quietMove(const Board& board, const Budget& budget, Rng& random)
{
    const RowRules rules = board.rules();
    const auto position = budget.isOverdue() ? nullptr : std::make_unique<LinePosition>(board);
    // Renju begins in the very centre. Other games vary among the middle few cells.
    const int nearEnough = rules.isRenju() ? 0 : 2;
    const auto appeal = [&](Cell cell) {
        const int offCentre = std::max(std::abs(2 * cell.column + 1 - rules.width()),
                                       std::abs(2 * cell.row + 1 - rules.height()));
        return std::pair(position ? position->urgency(rules.indexOf(cell)) : 0,
                         -std::max(offCentre, nearEnough));
    };
    std::vector<Cell> cells = board.allowedCells();
    const auto isExcluded = [&](Cell cell) { return budget.excludes(cell); };
    if (!std::ranges::all_of(cells, isExcluded))
        std::erase_if(cells, isExcluded);
    return cells.empty() ? passMove : pickBest(cells, appeal, random);
}

} // namespace

Opinion RowMinimax::think(const Board& board, Budget& budget, Rng& random)
{
    if (!m_searches.empty() && m_searches.front()->rules() != board.rules()) {
        m_searches.clear();
        m_table.clear();
    }
    // Fresh memory takes time to clear, so a short search gets a small table.
    constexpr std::uint64_t bytesPerNode = 24;
    m_table.prepare(
        std::min<std::uint64_t>(budget.memory() / 4, bytesPerNode * budget.likelyNodes()));

    const AlphaBeta::Finding found = searchTogether(board, budget, random);
    // A second pass draws.
    if (board.mayDrawByPassing() && found.score < 0 && !budget.excludes(passMove))
        return {passMove};
    std::optional<int> pliesToEnd;
    if (std::abs(found.score) >= AlphaBeta::leastWin)
        pliesToEnd = AlphaBeta::winScore - std::abs(found.score) -
                     static_cast<int>(movesFromEmpty(board).size());
    if (found.move != noSpot && !board.foulAt(cellOfSpot(found.move)))
        return {cellOfSpot(found.move), found.score, pliesToEnd};
    // Nothing is built yet, nothing can be, or the only block is forbidden.
    const Opinion quiet{quietMove(board, budget, random), found.score, pliesToEnd};
    budget.report({.score = quiet.score, .line = {quiet.move}});
    return quiet;
}

AlphaBeta& RowMinimax::searchFor(int thread, const RowRules& rules)
{
    std::unique_ptr<AlphaBeta>& search = m_searches[thread];
    if (!search)
        search = std::make_unique<AlphaBeta>(rules, m_profile.orSmallFor(rules), m_table);
    return *search;
}

AlphaBeta::Finding RowMinimax::searchTogether(const Board& board, Budget& budget, Rng& random)
{
    const int threads = threadsWorthStarting(budget);
    m_searches.resize(std::max<std::size_t>(m_searches.size(), threads));
    std::vector<AlphaBeta::Finding> findings(threads);
    {
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < threads; ++helper) {
            // Each goes a different part of a round deeper, so that they do not search the same
            // tree.
            const float firstRound = 1 + static_cast<float>(helper) / static_cast<float>(threads);
            helpers.emplace_back([&, helper, firstRound, seed = random()](std::stop_token stop) {
                Budget untilStopped(
                    {.memory = budget.memory() / threads, .excluded = budget.excluded()},
                    std::move(stop));
                findings[helper] =
                    searchFor(helper, board.rules()).think(board, untilStopped, seed, firstRound);
            });
        }
        findings.front() = searchFor(0, board.rules()).think(board, budget, random());
        for (std::jthread& helper : helpers)
            helper.request_stop();
    }
    const auto searches = std::span(m_searches).first(threads);
    return std::ranges::max(findings, {}, [&](const AlphaBeta::Finding& found) {
        const bool stands = std::ranges::none_of(
            searches, [&](const auto& search) { return search->hasRefuted(found.move); });
        return std::tuple(stands, std::max(found.score, AlphaBeta::leastWin), found.depth);
    });
}

} // namespace noughts
