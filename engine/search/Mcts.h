#pragma once

#include "engine/search/Searcher.h"

namespace noughts {

/// Monte Carlo tree search with the UCT rule. One playout counts as one node. It needs a limit or a
/// stop to end.
class Mcts final : public Searcher {
public:
    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;
};

} // namespace noughts
