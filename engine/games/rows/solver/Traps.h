#pragma once

#include "engine/games/rows/solver/Prover.h"

#include <unordered_map>

namespace noughts {

/// Ranks moves of equal value by the chance that an opponent who moves at random goes wrong:
/// expectimax, used as a tie-break.
class Traps {
public:
    /// `isLost`: a slip need only give us the draw. Otherwise it must give us the win, and we
    /// never risk the draw for it.
    Traps(Prover& prover, Budget& budget, Mark own, bool isLost)
        : m_prover(prover), m_budget(budget), m_own(own), m_isLost(isLost)
    {
    }

    /// Those of the moves that set the best traps, as far ahead as the budget lets it look.
    /// Moves that would give away the draw are left out, so there may be none.
    std::vector<int> bestOf(const SmallBoard& board, const std::vector<int>& moves);

private:
    /// The chance of a slip within `replies` of the opponent's moves. Negative for a move that
    /// loses the draw. Meaningless once the budget has run out.
    double chanceAfter(const SmallBoard& board, int move, int replies);
    double chanceOnOwnTurn(const SmallBoard& board, int replies);
    bool wins(const SmallBoard& board, Mark attacker);

    Prover& m_prover;
    Budget& m_budget;
    Mark m_own;
    bool m_isLost;
    std::unordered_map<std::uint64_t, double> m_chances;
};

} // namespace noughts
