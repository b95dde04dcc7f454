#pragma once

#include "engine/search/Random.h"
#include "engine/search/minimax/AlphaBeta.h"

#include <memory>

namespace noughts {

/// Alpha-beta search on one thread or several, which help each other through a shared table (Lazy
/// SMP). It takes no memory until it is first used, and keeps what it learns from move to move.
class Minimax {
public:
    struct Opinion {
        Cell move;
        /// For the side to move, in the Evaluation's units, or a win or loss as AlphaBeta has it.
        int score = 0;
    };

    explicit Minimax(SearchProfile profile) : m_profile(std::move(profile)) {}
    /// With a small network, which must outlive it. Null stands for the one that is built in.
    explicit Minimax(const Network* network = nullptr)
        : Minimax(SearchProfile::ofSmallNetwork(network))
    {
    }

    /// Gives an allowed move, however small the budget. The game must not be over.
    Opinion think(const Board& board, Budget& budget, Rng& random);

private:
    /// Each thread makes its own when it first needs it, so that none waits for the others'.
    AlphaBeta& searchFor(int thread, const Rules& rules);
    /// The quickest win that any thread finds, or else the deepest finding.
    AlphaBeta::Finding searchTogether(const Board& board, Budget& budget, Rng& random);

    SearchProfile m_profile;
    TranspositionTable m_table;
    std::vector<std::unique_ptr<AlphaBeta>> m_searches;
};

} // namespace noughts
