#include "engine/search/general/GeneralBest.h"

#include "engine/search/Instinct.h"
#include "engine/search/Progress.h"
#include "engine/search/general/Probe.h"

#include <tuple>
#include <utility>

namespace noughts {

double GeneralBest::usualShare(const Board& board)
{
    // With more cells to choose from, only a short win can be proved.
    constexpr int manyCells = 30;
    if (isSmall(board.rules()))
        return 0.9;
    return board.freeCount() > manyCells ? 0.15 : 0.5;
}

SearchResult GeneralBest::search(const Board& board, const Limits& limits, Rng& random,
                                 std::stop_token stop)
{
    // Choosing among equal moves is not worth a long wait.
    constexpr std::uint64_t nodesForStyle = 200'000;
    Budget budget(limits, std::move(stop));
    if (const std::size_t bytes = std::min(Solver::modestMemory, limits.memory / 4);
        std::exchange(m_solverBytes, bytes) != bytes)
        m_solver = Solver(bytes);

    Verdict verdict;
    if (limits.excluded.empty()) {
        verdict = budget.within(m_share(board), Budget::anyNodes,
                                [&] { return m_solver.solve(board, budget); });
    }
    if (verdict.value == Value::Unknown) {
        const Cell move = m_minimax.think(board, budget, random).move;
        return {move, budget.nodes()};
    }
    // Cut short, it would have only a defence against the quickest wins.
    if (const Verdict measured = m_solver.measure(board, verdict, budget); measured.plies)
        verdict = measured;
    if (verdict.value == Value::Loss && verdict.plies == 2)
        return {naturalMove(board, 100, random), budget.nodes()};
    const Cell move = budget.within(
        1, nodesForStyle, [&] { return chooseAmongEquals(board, verdict, budget, random); });
    return {move, budget.nodes()};
}

Cell GeneralBest::chooseAmongEquals(const Board& board, const Verdict& verdict, Budget& budget,
                                    Rng& random)
{
    std::vector<Cell> moves = choicesOf(board);
    std::ranges::shuffle(moves, random);
    std::optional<std::pair<int, double>> highest;
    Cell best = *verdict.move;
    for (auto move = moves.begin(); move != moves.end() && !budget.isExhausted(); ++move) {
        const Board next = after(board, *move);
        const Verdict reply = budget.within(0.5, Budget::anyNodes, [&] {
            return m_solver.measure(next, m_solver.solve(next, budget), budget);
        });
        const bool isAsLong =
            verdict.value == Value::Draw || (verdict.plies && reply.plies == *verdict.plies - 1);
        if (reversed(reply.value) != verdict.value || !isAsLong)
            continue;
        if (verdict.value == Value::Win)
            return *move;
        const std::pair merit(progressOf(next, reply), shareOfSlips(next, budget));
        if (merit > highest) {
            highest = merit;
            best = *move;
        }
    }
    return best;
}

double GeneralBest::shareOfSlips(const Board& board, Budget& budget)
{
    const std::vector<Cell> moves = choicesOf(board);
    const auto slips = std::ranges::count_if(moves, [&](Cell move) {
        return m_solver.solve(after(board, move), budget).value == Value::Win;
    });
    return moves.empty() ? 0 : static_cast<double>(slips) / static_cast<double>(moves.size());
}

} // namespace noughts
