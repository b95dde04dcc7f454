#pragma once

#include "engine/game/Game.h"
#include "engine/search/Minimax.h"

namespace noughts {

/// A few marks at random, near each other where the game allows it.
Game randomOpening(const Rules& rules, Rng& random);

/// A few random marks near one another that, if the rules allow, leave neither side clearly better.
Game balancedOpening(const Rules& rules, MinimaxMethod& minimax, Rng& random);

} // namespace noughts
