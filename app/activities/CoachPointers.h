#pragma once

#include "engine/coach/Hint.h"
#include "engine/coach/Review.h"
#include "ui/Scene.h"

// What the board shows of the coach's findings.

namespace noughts {

Pointer pointerFor(const Hint& hint, const Board& board);
/// For the position after a slip or a good move. `board` is the one before it.
Pointer pointerFor(const ReviewedMove& move, const Board& board);
/// The same for a slip, with nothing that leads to the better move.
Pointer pointerWithoutAnswer(const ReviewedMove& move, const Board& board);
/// The rows that a move has just made or blocked. `board` is the one before it.
Pointer pointerFor(const MoveFacts& facts, const Board& board);
/// The first moves of a line that goes on from the board, and the rows of the very first.
Pointer pointerFor(const Continuation& line, std::size_t plies, const Board& board);

} // namespace noughts
