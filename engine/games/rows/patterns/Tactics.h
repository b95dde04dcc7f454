#pragma once

#include "engine/games/rows/patterns/PatternBoard.h"
#include "engine/search/Budget.h"

// What can be known of a position from its threats alone. All of it is proof, under every rule.

namespace noughts {

/// A win that has been proved for the side to move. A quicker one may exist.
struct ForcedWin {
    Spot move = noSpot;
    int plies = 0;

    explicit operator bool() const { return plies > 0; }
};

/// A win on the spot, a fork, a four whose block is forbidden, or two open threes that cannot be
/// answered. Unless a block is due, it misses no win of three plies.
ForcedWin winOnSight(const PatternBoard& board);

/// The allowed moves that leave the other side no winning cell, then noSpot. Only caro has two: a
/// row can also be closed at its end.
using BlockList = std::array<Spot, 2>;
/// The other side must have a winning cell.
BlockList blocksOf(const PatternBoard& board);

/// A win in which each move must be blocked at once, with at most `moves` of them: a VCF, or
/// victory by continuous fours.
ForcedWin winByForcing(PatternBoard& board, int moves, Budget& budget);

/// Where the other side threatens to win or to fork: fills `moves` with the allowed ones that do
/// not lose to it at once, and returns true. A pass loses to it. The side to move must have no
/// winning cell.
bool listDefences(const PatternBoard& board, std::vector<Spot>& moves);
/// Where listDefences() finds a threat and no defence: the threat's cell, and the plies to the end.
ForcedWin unstoppableThreat(const PatternBoard& board);
/// The defences where there is a threat, and otherwise every allowed move on an open line.
void listMoves(const PatternBoard& board, std::vector<Spot>& moves);

} // namespace noughts
