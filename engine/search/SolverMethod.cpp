#include "engine/search/SolverMethod.h"

#include "engine/search/proof/ProofMethod.h"

namespace noughts {

Verdict SolverMethod::solve(const Board& board, Budget& budget)
{
    if (board.isOver()) {
        const Mark winner = winnerOf(board.outcome().result);
        const Value decided = winner == board.toMove() ? Value::Win : Value::Loss;
        return {winner == Mark::None ? Value::Draw : decided, std::nullopt, 0};
    }
    return solveOpen(board, budget);
}

Verdict SolverMethod::measure(const Board& board, Verdict verdict, Budget& budget, int mostPlies)
{
    const bool wins = verdict.value == Value::Win;
    if (verdict.plies || (!wins && verdict.value != Value::Loss))
        return verdict;
    const Mark winner = wins ? board.toMove() : opponent(board.toMove());
    const int step = winsEndWithOwnMove() ? 2 : 1;
    for (int plies = wins ? 1 : step; plies <= mostPlies; plies += step) {
        const BoundedWin found = winsWithin(board, winner, plies, budget);
        if (budget.isExhausted())
            break;
        if (found.move)
            verdict.move = found.move;
        if (found.isWin) {
            verdict.mostPlies = verdict.plies = plies;
            break;
        }
    }
    return verdict;
}

std::unique_ptr<ProofMethod> SolverMethod::makeProofMethod(const Board& /*board*/, Mark /*winner*/)
{
    return std::make_unique<ProofMethod>(*this);
}

} // namespace noughts
