#pragma once

#include "engine/search/SolverMethod.h"
#include "engine/search/proof/ProofGraph.h"

namespace noughts {

enum class ProofKind {
    Any,
    /// Each of the winner's moves threatens to win at once: a VCF, in a game of five in a row.
    Fours,
};

/// Finds the winner's moves for one proof, and tells which defences need an answer of their own.
/// This one asks only the solver and the referee, and so is right for any game.
class ProofMethod {
public:
    explicit ProofMethod(SolverMethod& solver) : m_solver(solver) {}
    virtual ~ProofMethod() = default;

    /// The position must be won for the side to move. None where the budget runs out.
    virtual std::optional<Cell> winningMove(const Board& board, Budget& budget);
    /// A win that is quickly found, in a position that may have none.
    virtual std::optional<Cell> quickWin(const Board& board, Budget& budget);
    /// The first move of a win of ProofKind::Fours, if there is one.
    virtual std::optional<Cell> winByFours(const Board& board, Budget& budget);
    /// The loser is to move. Gives the cells after which the step that answers a pass can fail. It
    /// leaves the board as it was.
    virtual std::vector<Cell> defencesAgainst(Board& board, const ProofGraph& graph, int answer,
                                              Budget& budget);

protected:
    /// None unless the solver proves a win.
    std::optional<Cell> solvedMove(const Board& board, Budget& budget);

private:
    SolverMethod& m_solver;
};

} // namespace noughts
