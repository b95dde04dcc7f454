#pragma once

#include "engine/games/rows/minimax/ByRecentMove.h"

namespace noughts {

/// The moves that last did well after the same moves elsewhere in a search: countermoves and
/// follow-up moves. Each is for the side to move, and is noSpot where there has been none.
class Continuations {
public:
    /// After the other side's last move.
    Spot reply(const PatternBoard& board) const { return m_moves.at(board, 1); }
    /// After its own.
    Spot followUp(const PatternBoard& board) const { return m_moves.at(board, 2); }

    void learn(const PatternBoard& board, Spot move)
    {
        m_moves.at(board, 1) = m_moves.at(board, 2) = static_cast<std::int16_t>(move);
    }

private:
    ByRecentMove<std::int16_t> m_moves{noSpot};
};

} // namespace noughts
