#pragma once

#include "engine/search/Minimax.h"
#include "engine/search/Solver.h"

namespace noughts {

/// The level `best` from any game's solver and minimax. It takes the quickest win or the longest
/// defence, and in a draw leaves the other side the most ways to go wrong.
class GeneralBest final : public Searcher {
public:
    /// How much of a move's time, from 0 to 1, the solver may take before minimax has the rest.
    using SolverShare = double (*)(const Board&);

    static double usualShare(const Board& board);

    explicit GeneralBest(Strength strength, SolverShare share = usualShare)
        : m_share(share), m_minimax(strength)
    {
    }

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

private:
    /// Any of the moves that are proved to be as good as the verdict's own.
    Cell chooseAmongEquals(const Board& board, const Verdict& verdict, Budget& budget, Rng& random);
    /// The share of the moves here that are proved to lose.
    double shareOfSlips(const Board& board, Budget& budget);

    SolverShare m_share;
    std::size_t m_solverBytes = Solver::modestMemory;
    Solver m_solver{m_solverBytes};
    Minimax m_minimax;
};

} // namespace noughts
