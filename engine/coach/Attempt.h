#pragma once

#include "engine/coach/Puzzle.h"

namespace noughts {

/// What comes of a move in a puzzle.
struct Attempt {
    bool isRight = false;
    /// To a right move that does not yet finish the puzzle.
    std::optional<Cell> reply{};
    /// Of a wrong move, where it leaves the game open.
    Continuation refutation{};
    /// Whether a wrong move is proved wrong.
    bool isProved = true;
    /// The move wins too, or looks as if it does, so it should not count against the player.
    bool mayStillWin = false;
    /// It is proved to win, but not in the way that was asked for.
    bool isRoundabout = false;
};

/// `board` is the puzzle's position, or one that right moves and their replies have led to.
Attempt attempt(const Puzzle& puzzle, const Board& board, Cell move, Judge& judge, Budget& budget);

} // namespace noughts
