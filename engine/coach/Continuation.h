#pragma once

#include "engine/coach/Formation.h"
#include "engine/coach/Judge.h"

namespace noughts {

/// How a proved win is carried out.
enum class WinKind {
    /// In some other way, or in one that has not been worked out.
    Other,
    /// Every move is a four: a VCF.
    Fours,
    /// Every move is a four or a three, or blocks a four: a VCT.
    Threats,
    /// It ends in a four that X is forbidden to block.
    Foul,
};

/// Best play from some position on.
struct Continuation {
    std::vector<MoveFacts> moves{};
    /// Who wins at its end, by moves that are each proved to win.
    Mark winner = Mark::None;
    WinKind kind = WinKind::Other;

    std::vector<Cell> cells() const;
};

/// A line that is known to win, for the side to move.
Continuation continuationOf(Board board, std::span<const Cell> win);

/// Plays on until the point is made: to the end of a game that is won, and otherwise for a few
/// moves, until no threat is left to answer. It is cut short where the time is up.
/// `first` is a move that is known to win, to begin with.
Continuation playOut(Board board, Judge& judge, Budget& budget, std::optional<Cell> first = {});

} // namespace noughts
