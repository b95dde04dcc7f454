#pragma once

#include "engine/game/Referee.h"

namespace noughts {

/// A side keeps only as many marks as win, and loses its oldest when it places another.
const Referee& vanishingReferee();

} // namespace noughts
