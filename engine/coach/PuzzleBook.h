#pragma once

#include "engine/coach/Attempt.h"

/// The puzzles that come with the game: a path for each of a few games, and one for every day. Each
/// asks for a win in so many moves, or for the only move that does not lose.
namespace noughts {

/// puzzles.txt. A line has the game text of a position, a tab, and the moves of its solution. Each
/// game has its path and then its days, but for the last, which has only a path.
std::span<const std::uint8_t> builtInPuzzles();

} // namespace noughts

namespace noughts::puzzleBook {

inline constexpr int pathLength = 30;
/// The games take turns, so with six of them no day's puzzle comes again within a year.
inline constexpr int daysOfEachGame = 61;

/// Those that have a path.
std::vector<Rules> games();
bool hasPath(const Rules& rules);
/// `number` is from 1 to pathLength.
Puzzle ofPath(const Rules& rules, int number);
Puzzle ofDay(std::int64_t julianDay);

/// Like attempt(), but it needs no opinion: any move that wins in time is right. It is of no use
/// once the budget has run out.
Attempt check(const Puzzle& puzzle, const Board& board, Cell move, Solver& solver, Budget& budget);
/// The reply that holds out longest, for a side that is proved to lose within this many plies.
Cell longestDefence(const Board& board, int plies, Solver& solver, Budget& budget);

} // namespace noughts::puzzleBook
