#pragma once

#include "engine/coach/Hint.h"

namespace noughts {

/// As CoachMethods::explain, by the open lines and the forks.
Hint explainByLines(const Board& board, const Assessment& now, std::optional<Cell> forced,
                    Solver& solver, Budget& budget);

} // namespace noughts
