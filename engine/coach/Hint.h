#pragma once

#include "engine/coach/Continuation.h"

namespace noughts {

/// A good move, and a reason that is true of it.
struct Hint {
    enum class Reason {
        Wins,
        Blocks,
        /// It makes two winning cells.
        Forks,
        /// It wins by force within `count` moves, this one included.
        ForcesWin,
        /// The other side had a fork, and has none after it.
        StopsFork,
        /// The other side has a fork, but must first block on a cell that does not fork.
        StopsForkByThreat,
        /// It makes a cell that forks.
        PreparesFork,
        // The classic strategy of 3x3.
        Centre,
        OppositeCorner,
        Corner,
        Side,
        /// It lies on `count` open lines, and no free cell on more.
        MostLines,
        /// It lies on `count` open lines. Some free cell lies on more.
        SomeLines,
        /// It makes a winning cell that X is forbidden to block.
        ForcesFoul,
        /// O has a winning cell that X is forbidden to block, so no move helps.
        CannotBlock,
        /// The move is a pass.
        Passes,
        // What can be said in any game.
        /// Every other cell loses at once.
        OnlySafeCell,
        /// It is proved to keep the draw, and every other move to lose.
        OnlyDraw,
        KeepsDraw,
        /// Nothing is known of it but that the search likes it best.
        LooksBest,
    };

    Cell move;
    Reason reason = Reason::SomeLines;
    /// The cells that the reason speaks of.
    std::vector<Cell> cells{};
    int count = 0;

    /// Of the position, for the side that is given the hint.
    Assessment assessment{};
    MoveFacts facts{};
    /// What the other side would have made on the cell.
    Formation denied{};
    /// A win that the move begins. Or else the other side's: after the move in a lost game, and
    /// otherwise one that it threatens now.
    Continuation forcedWin{};
    /// The rows to draw.
    std::vector<MarkRow> rows{};
    /// Where marks fall: the other moves that would let the other side win on top.
    std::vector<Cell> traps{};
    /// Where there are small boards: another move that wins one, but gives something away.
    std::optional<MoveFacts> tempting{};

    /// Whether what it denies is worth a word. A lone four is no loss to its owner.
    bool deniesSomething() const
    {
        return denied.isDouble() ||
               (!denied.rows.empty() && !denied.hasFour() && !facts.made.isThreat());
    }
};

/// The game must not be over.
Hint findHint(const Board& board, Judge& judge, Budget& budget);

} // namespace noughts
