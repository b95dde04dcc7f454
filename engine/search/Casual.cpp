#include "engine/search/Casual.h"

#include "engine/search/Instinct.h"
#include "engine/search/Progress.h"

#include <tuple>

namespace noughts {
namespace {

/// The ways to lay a row of the win length through a cell.
int linesThrough(const Rules& rules, Cell cell)
{
    int count = 0;
    for (const Direction direction : lineDirections) {
        for (int before = 0; before < rules.winLength(); ++before) {
            const Run line{stepped(cell, direction, -before), direction, rules.winLength()};
            count += static_cast<int>(rules.contains(line.first) && rules.contains(line.last()));
        }
    }
    return count;
}

/// Whether so little is left to choose from that the solver sees to the end at once.
bool isEnding(const Board& board)
{
    constexpr int fewCells = 9;
    return board.rules().traits().removesMarks ? isSmall(board.rules())
                                               : board.freeCount() <= fewCells;
}

} // namespace

SearchResult RandomMover::search(const Board& board, const Limits& /*limits*/, Rng& random,
                                 std::stop_token /*stop*/)
{
    return {board.mustPass() ? passMove : pickAny(board.allowedCells(), random)};
}

SearchResult Greedy::search(const Board& board, const Limits& /*limits*/, Rng& random,
                            std::stop_token /*stop*/)
{
    if (board.mustPass())
        return {passMove};
    const auto glance = Glance::at(board);
    std::vector<Cell> cells = glance->forcedCells();
    if (cells.empty())
        cells = glance->withoutLosses(board.allowedCells());
    const auto lineCount = [&](Cell cell) { return linesThrough(board.rules(), cell); };
    return {pickBest(cells, lineCount, random)};
}

SearchResult Amateur::search(const Board& board, const Limits& /*limits*/, Rng& random,
                             std::stop_token stop)
{
    constexpr int largeBoard = 64;
    if (board.mustPass())
        return {passMove};
    if (isEnding(board))
        return {playEnding(board, random)};
    // With no marks to go by, a short search may open anywhere.
    const bool opensLargeBoard = board.markCount() == 0 && board.rules().cellCount() > largeBoard;
    if (opensLargeBoard || slips(board, random))
        return {playHastily(board, random)};
    return m_fullStrength.search(board, {.nodes = m_skill.nodes}, random, stop);
}

bool Amateur::slips(const Board& board, Rng& random) const
{
    if (randomBelow(100, random) >= m_skill.slipPercent)
        return false;
    return !Glance::at(board)->isAlarming() || randomBelow(100, random) >= m_skill.alertPercent;
}

Cell Amateur::playHastily(const Board& board, Rng& random) const
{
    const auto glance = Glance::at(board);
    const std::vector<Cell> forced = glance->forcedCells();
    if (!forced.empty())
        return pickAny(forced, random);
    return naturalCell(*glance, glance->withoutLosses(glance->cellsNearPlay(2)),
                       m_skill.naturalPercent, random);
}

/// Any move that keeps the value: it sets no traps on purpose.
Cell Amateur::playEnding(const Board& board, Rng& random)
{
    constexpr int naturalPercent = 70;
    if (randomBelow(100, random) < m_skill.endingSlipPercent)
        return naturalMove(board, naturalPercent, random);
    const auto glance = Glance::at(board);
    std::vector<Cell> moves = glance->forcedCells();
    // Where marks are removed, there may be several ways to stop a threat, and not all as good.
    const bool canRepeat = board.rules().traits().removesMarks;
    if (!moves.empty() && !canRepeat)
        return pickAny(moves, random);
    if (moves.empty())
        moves = glance->withoutLosses(board.allowedCells());
    if (board.mayPass())
        moves.push_back(passMove);
    Budget budget({}, {});
    const auto merit = [&](Cell move) {
        const Board next = after(board, move);
        const Verdict reply = m_solver.solve(next, budget);
        return std::tuple(reversed(reply.value), move != passMove,
                          canRepeat ? progressOf(next, reply) : 0);
    };
    return pickBest(moves, merit, random);
}

} // namespace noughts
