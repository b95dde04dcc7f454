#pragma once

#include "engine/game/Referee.h"

#include <span>

namespace noughts {

/// The referee of every game, with plain k in a row first.
std::span<const Referee* const> allGames();

} // namespace noughts
