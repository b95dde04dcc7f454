#pragma once

#include "engine/game/Game.h"
#include "engine/search/Minimax.h"

// Games in which to look for puzzles. Each may stop before it is over.

namespace noughts {

/// Its positions look like those of people's games: on a large board both sides search a little,
/// and on a small one it is a casual game.
Game lifelikeGame(const Rules& rules, Minimax& minimax, Budget& budget, Rng& random);

/// Both sides go by instinct. On a small board that is how people play, and care only draws.
Game casualGame(const Rules& rules, Budget& budget, Rng& random);

} // namespace noughts
