#pragma once

#include "engine/game/Game.h"

// What a symmetry makes of things on a board with these rules.
namespace noughts {

/// A pass stays a pass.
Cell turned(Cell move, const Rules& rules, Symmetry symmetry);
Setup turned(const Setup& setup, const Rules& rules, Symmetry symmetry);
/// With the same cursor. The symmetry must be one of the game's.
Game turned(const Game& game, Symmetry symmetry);
/// Renames the words that are cells in lower case, such as "h8" and "h8i9". Capitals are left,
/// since "D4" and "I7" are openings.
std::string turnedText(std::string_view text, const Rules& rules, Symmetry symmetry);

} // namespace noughts
