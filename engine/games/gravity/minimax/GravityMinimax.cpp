#include "engine/games/gravity/minimax/GravityMinimax.h"

#include "engine/games/gravity/minimax/DepthSearch.h"

namespace noughts::gravity {

Opinion GravityMinimax::think(const Board& board, Budget& budget, Rng& random)
{
    if (!m_search || board.rules() != m_rules) {
        m_rules = board.rules();
        m_search = makeForSize<MinimaxMethod, DepthSearch>(m_rules);
    }
    return m_search->think(board, budget, random);
}

} // namespace noughts::gravity
