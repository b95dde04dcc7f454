#pragma once

#include "engine/search/Minimax.h"

namespace noughts::gravity {

/// Thinks with the search that suits the size of the board at hand.
class GravityMinimax final : public MinimaxMethod {
public:
    Opinion think(const Board& board, Budget& budget, Rng& random) override;

private:
    Rules m_rules;
    std::unique_ptr<MinimaxMethod> m_search;
};

} // namespace noughts::gravity
