#pragma once

#include "engine/coach/Puzzle.h"

namespace noughts {

/// hard-puzzles.txt. A line has the game text of a position, the moves of its win, and its rating,
/// with tabs between them.
std::span<const std::uint8_t> builtInHardPuzzles();

} // namespace noughts

/// Long wins that were found and proved beforehand, since they are too rare to find while a player
/// waits.
namespace noughts::puzzleStock {

inline constexpr int leastRating = 1900;

/// A puzzle near the rating that is wished for, turned or mirrored at random. One that has been
/// seen comes again only after all the others near that rating. None where the wish is for another
/// kind.
std::optional<Puzzle> pick(const Rules& rules, const PuzzleWish& wish, Rng& random);

std::vector<Puzzle> all(const Rules& rules);
/// The puzzle's line in the file.
std::string lineOf(const Puzzle& puzzle);

} // namespace noughts::puzzleStock
