#pragma once

#include "engine/coach/Judge.h"
#include "engine/game/Game.h"

namespace noughts {

/// The side to move wins in the solution's plies and no sooner, by just one first move.
struct Puzzle {
    Game game = Game();
    /// The quickest win against the longest defence.
    std::vector<Cell> solution{};
};

/// Looks through games of self-play. None where it finds no such position in the budget
/// or in some thousands of games. `plies` is odd.
std::optional<Puzzle> makePuzzle(const Rules& rules, int plies, Judge& judge, Budget& budget,
                                 Rng& random);

} // namespace noughts
