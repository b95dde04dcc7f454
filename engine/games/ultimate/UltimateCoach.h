#pragma once

#include "engine/coach/CoachMethods.h"

namespace noughts {

/// It speaks of small boards, and of where a move sends the other side. A threat need not be
/// blocked here, since its owner can be sent elsewhere, so it names none.
const CoachMethods& ultimateCoach();

} // namespace noughts
