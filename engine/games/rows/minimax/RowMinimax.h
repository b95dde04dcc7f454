#pragma once

#include "engine/games/rows/minimax/AlphaBeta.h"
#include "engine/search/Minimax.h"

#include <memory>

namespace noughts {

/// The minimax of k in a row, on one thread or several, which help each other through a shared
/// table (Lazy SMP).
class RowMinimax final : public MinimaxMethod {
public:
    explicit RowMinimax(SearchProfile profile) : m_profile(std::move(profile)) {}

    Opinion think(const Board& board, Budget& budget, Rng& random) override;

private:
    /// Each thread makes its own when it first needs it, so that none waits for the others'.
    AlphaBeta& searchFor(int thread, const RowRules& rules);
    /// The quickest win that any thread finds, or else the deepest finding.
    AlphaBeta::Finding searchTogether(const Board& board, Budget& budget, Rng& random);

    SearchProfile m_profile;
    TranspositionTable m_table;
    std::vector<std::unique_ptr<AlphaBeta>> m_searches;
};

} // namespace noughts
