#pragma once

#include "engine/game/Referee.h"

namespace noughts {

/// Whoever makes a row of the win length or more loses.
const Referee& misereReferee();

} // namespace noughts
