#include "engine/games/gravity/solver/GravitySolver.h"

namespace noughts::gravity {

RootSearch GravitySolver::rootAt(const Board& board, const Budget& budget)
{
    return {board, m_provers.of(board.rules(), m_memory),
            budget.usesBook() ? Book::builtInFor(board) : nullptr};
}

Verdict GravitySolver::solveOpen(const Board& board, Budget& budget)
{
    // The length can take many times as long as the value, so it gets only a try.
    constexpr std::uint64_t leastNodesForLength = 500;
    const std::uint64_t start = budget.nodes();
    RootSearch root = rootAt(board, budget);
    root.findValue(budget);
    if (root.bounds().hasValue())
        budget.within(0.5, leastNodesForLength + (budget.nodes() - start) / 8,
                      [&] { root.findScore(budget); });
    return root.verdict();
}

Verdict GravitySolver::measure(const Board& board, Verdict verdict, Budget& budget, int mostPlies)
{
    const bool wins = verdict.value == Value::Win;
    if (verdict.plies || (!wins && verdict.value != Value::Loss))
        return verdict;
    if (board.isOver())
        return solve(board, budget);
    const Mark winner = wins ? board.toMove() : opponent(board.toMove());
    if (mostPlies < board.freeCount() && !winsWithin(board, winner, mostPlies, budget).isWin)
        return verdict;
    RootSearch root = rootAt(board, budget);
    if (!wins)
        root.limitTo(-1);
    root.findValue(budget);
    root.findScore(budget);
    const Verdict found = root.verdict();
    const bool isCloser = found.mostPlies && found.mostPlies < verdict.mostPlies;
    return found.plies || (wins && isCloser) ? found : verdict;
}

BoundedWin GravitySolver::winsWithin(const Board& board, Mark attacker, int plies, Budget& budget)
{
    const bool isMover = attacker == board.toMove();
    const int lastPly = plies - (plies + static_cast<int>(isMover)) % 2;
    if (lastPly < 1)
        return {};
    const int score = std::max(1, winWith(board.freeCount() - lastPly + 1));
    RootSearch root = rootAt(board, budget);
    const std::optional<bool> succeeds = root.reaches(isMover ? score : 1 - score, budget);
    return {succeeds == isMover, succeeds == true ? std::optional(root.best()) : std::nullopt};
}

bool GravitySolver::canSolveAll(const Board& board) const
{
    return board.freeCount() <= solvableCells;
}

} // namespace noughts::gravity
