#pragma once

#include "engine/games/rows/minimax/RowMinimax.h"
#include "engine/games/rows/solver/RowSolver.h"
#include "engine/search/Solver.h"

namespace noughts {

/// The level `best` in k in a row: perfect play where the solver can prove it in the time, and
/// minimax elsewhere.
class RowBest final : public Searcher {
public:
    explicit RowBest(SearchProfile profile) : m_minimax(std::move(profile)) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

private:
    /// One move's worth of thinking.
    struct Turn {
        const Board& board;
        const SmallBoard& small;
        Budget& budget;
        Rng& random;
    };

    /// For few free cells under renju or caro, where it sets no traps.
    Cell playByVerdict(const Board& board, Budget& budget, Rng& random);
    Cell playSmall(const Turn& turn);
    Cell convert(const Turn& turn, Cell winningMove);
    Cell resist(const Turn& turn);
    /// `safeMove` is played if the budget allows no better.
    Cell setTraps(const Turn& turn, const std::vector<int>& moves, Cell safeMove, bool isLost);
    Proof::Answer answerAfter(const Turn& turn, int move, Mark attacker, int moves);

    std::size_t m_solverBytes = Solver::modestMemory;
    RowSolver m_solver{m_solverBytes};
    RowMinimax m_minimax;
};

} // namespace noughts
