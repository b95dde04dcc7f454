#pragma once

#include "engine/game/Referee.h"

namespace noughts {

/// A mark falls to the lowest free cell of its column.
const Referee& gravityReferee();

} // namespace noughts
