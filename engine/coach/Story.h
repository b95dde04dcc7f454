#pragma once

#include "engine/coach/Review.h"

// What graded moves add up to.

namespace noughts {

/// From 0 to 1, for a lead. It is the chance of a win drawn out at both ends, so that a side that
/// is behind still has something to lose.
double hopeOf(double lead);

/// Fills in the loser, the deciding move or the slide, and the lessons.
void tellStory(Review& review, const Game& game);

/// The move of a side's that cost it the most for good, whether or not it is graded a slip. None if
/// every move was the best, or was made in a game that was lost already.
std::optional<int> costliestMove(const Review& review, const Game& game, Mark side);

} // namespace noughts
