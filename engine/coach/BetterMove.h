#pragma once

#include "engine/coach/Judge.h"

namespace noughts {

/// A search of fewer nodes is only a first impression, on which no advice rests.
inline constexpr std::uint64_t leastNodesToJudge = 400;

struct BetterMove {
    /// Of the position, with the moves that are ruled out left aside.
    Assessment opinion;
    /// False where the budget ended first. The move must not be recommended then.
    bool isChecked = false;
};

/// Puts the opinion's move to the test, by a search of `nodes` of the position that it leads to. If
/// it disappoints, so is the next best. The result looks hopeless where none holds.
/// `ruledOut` begins with the move that was played, and gains those that are found to lose.
BetterMove checkBetterMove(const Board& board, Assessment opinion, std::vector<Cell>& ruledOut,
                           std::uint64_t nodes, Judge& judge, Budget& budget);

} // namespace noughts
