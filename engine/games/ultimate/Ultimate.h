#pragma once

#include "engine/game/Referee.h"

namespace noughts {

/// Nine small boards in one. A move sends the opponent to the board that lies where the marked cell
/// lies in its own, and three won boards in a row win.
const Referee& ultimateReferee();
/// The same, but with no such row, the side that has won more boards wins.
const Referee& majorityReferee();

} // namespace noughts
