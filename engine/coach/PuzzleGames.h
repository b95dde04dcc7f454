#pragma once

#include "engine/game/Game.h"
#include "engine/search/minimax/Minimax.h"

// Games in which to look for puzzles. Each may stop before it is over.

namespace noughts {

/// Both sides search a little, so its positions look like those of club players' games.
Game carefulGame(const Rules& rules, Minimax& minimax, Budget& budget, Rng& random);

/// Both sides go by instinct. On a small board that is how people play, and care only draws.
Game casualGame(const Rules& rules, Budget& budget, Rng& random);

} // namespace noughts
