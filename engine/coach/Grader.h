#pragma once

#include "engine/coach/Review.h"

namespace noughts {

/// In Assessment::lead(). From a level game, it is the fall from 50% to 30%.
inline constexpr double costOfMistake = 0.85;

/// The figures of a move, with nothing said against it.
ReviewedMove unjudgedMove(Cell move, const Assessment& before, const Assessment& reply);

/// Grades a move, and names its fault. `reply` is of the position after it. With `isStrict`, any
/// move but the best is a mistake, unless the game was lost already.
ReviewedMove gradeMove(const Board& board, Cell move, const Assessment& before,
                       const Assessment& reply, bool isStrict = false);

} // namespace noughts
