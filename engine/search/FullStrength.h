#pragma once

#include "engine/search/Searcher.h"
#include "engine/search/minimax/Minimax.h"
#include "engine/search/solver/Solver.h"

namespace noughts {

/// The level `best`: perfect play where the solver can prove it in the time, and minimax elsewhere.
class FullStrength final : public Searcher {
public:
    FullStrength() = default;
    explicit FullStrength(SearchProfile profile) : m_minimax(std::move(profile)) {}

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
    Solver m_solver{m_solverBytes};
    Minimax m_minimax{SearchProfile::strongest()};
};

} // namespace noughts
