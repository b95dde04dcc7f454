#pragma once

#include "engine/game/Game.h"
#include "engine/search/minimax/Minimax.h"

namespace noughts {

/// A few random marks near one another that, if the rules allow, leave neither side clearly better.
Game balancedOpening(const Rules& rules, Minimax& minimax, Rng& random);

} // namespace noughts
