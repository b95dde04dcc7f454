#pragma once

#include "engine/coach/CoachMethods.h"

namespace noughts {

const CoachMethods& gravityCoach();

} // namespace noughts
