#pragma once

#include "engine/game/Opening.h"
#include "engine/search/Level.h"
#include "engine/search/Limits.h"
#include "engine/search/Random.h"

#include <stop_token>

namespace noughts {

/// The steps that the actor takes next, in order: a choice, the marks or the offers that are due,
/// or both. Marks are varied, and leave the sides as level as the search can tell; a side is chosen
/// by search. The opening must not be done. Without a time limit, equal arguments give an equal
/// result.
std::vector<Step> planOpening(const Opening& opening, const Game& game, const Limits& limits,
                              Rng& random, std::stop_token stop,
                              Strength strength = Strength::Full);

} // namespace noughts
