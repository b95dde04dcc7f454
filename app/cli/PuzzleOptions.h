#pragma once

#include "app/options/Arguments.h"
#include "engine/coach/Puzzle.h"

namespace noughts {

/// --theme and --rating.
void declarePuzzleKind(Arguments& arguments);
int ratingAskedFor(const Arguments& arguments);
/// Throws UserError for one that these rules do not have.
std::optional<Puzzle::Theme> themeAskedFor(const Arguments& arguments, const Rules& rules);

} // namespace noughts
