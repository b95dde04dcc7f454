#pragma once

#include "engine/coach/CoachMethods.h"

namespace noughts {

/// The coach of k in a row, renju and caro, who knows their shapes.
const CoachMethods& rowCoach();

} // namespace noughts
