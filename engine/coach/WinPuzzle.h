#pragma once

#include "engine/coach/Puzzle.h"

// How a proved win becomes a rated puzzle.

namespace noughts {

/// That of a win on the spot. The rest of a rating grows with what has to be foreseen.
inline constexpr int easiestRating = 400;
inline constexpr int ratingOfFour = 130;
inline constexpr int ratingOfThree = 220;
inline constexpr int ratingOfQuietMove = 300;

/// A crowded board is harder to read.
int ratingOfCrowd(const Board& board);

/// The other tempting moves that do not win. None where so many do win that it is no puzzle.
std::optional<int> decoysOf(const Board& board, const Continuation& win, Solver& solver,
                            Budget& budget);

Puzzle puzzleOfWin(const Game& game, const Assessment& known, const Continuation& win, int decoys);

} // namespace noughts
