#pragma once

#include "engine/search/Level.h"

namespace noughts {

/// As ladderFor().
std::vector<Level> rowLadder(const Rules& rules);

} // namespace noughts
