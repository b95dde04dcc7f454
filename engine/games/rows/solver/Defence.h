#pragma once

#include "engine/games/rows/solver/OpenLines.h"

#include <optional>

// Ways to see without search that an attacker, who is to move, can never complete a line. Each
// gives the zone: the cells that the defence needs. docs/solver.md has the arguments.

namespace noughts {

/// Erdős and Selfridge: the lines, at 2^-size each, add up to less than a half.
std::optional<CellSet> defenceByPotential(const OpenLines& lines);
/// A quick guess at whether a pairing is worth looking for.
bool hasRoomForPairs(const OpenLines& lines);
/// Disjoint pairs of cells, with a pair in every line.
std::optional<CellSet> defenceByPairing(const OpenLines& lines);
/// Pairs off cells that lie on just the same lines, and removes those lines. Returns the cells.
CellSet removeTwinnedLines(OpenLines& lines);

} // namespace noughts
