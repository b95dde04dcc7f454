#pragma once

#include "engine/search/Budget.h"
#include "engine/search/Searcher.h"
#include "engine/search/minimax/TranspositionTable.h"

namespace noughts {

/// Alpha-beta with iterative deepening. It tries every move on a small board, and the most
/// urgent ones on a large board, so its scores are opinions and never proofs.
class Minimax final : public Searcher {
public:
    static constexpr int deepest = 200;

    /// `maxDepth` is in plies. Forced blocks are followed beyond it.
    explicit Minimax(int maxDepth = deepest) : m_maxDepth(maxDepth) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

    Cell choose(const Board& board, Budget& budget, Rng& random);

private:
    int m_maxDepth;
    TranspositionTable m_table;
};

} // namespace noughts
