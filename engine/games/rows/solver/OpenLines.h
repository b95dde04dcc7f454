#pragma once

#include "engine/search/Bits.h"

#include <optional>
#include <vector>

namespace noughts {

struct OpenLine {
    /// The free cells that the side still needs.
    CellSet cells = 0;
    /// Under "exactly k", the free cells at its ends: an own mark there spoils it.
    CellSet ends = 0;
    int size = 0;
};

/// The lines by which one side can still win.
using OpenLines = std::vector<OpenLine>;

/// The lines once their own side has marked a cell.
void takeCell(const OpenLines& lines, int cell, OpenLines& after);
/// The lines once the other side has.
void loseCell(const OpenLines& lines, int cell, OpenLines& after);

/// The cells that complete a line.
CellSet winningCells(const OpenLines& lines);
struct Fork {
    int cell = 0;
    /// The cell, and the two winning cells that a mark on it makes.
    CellSet cells = 0;
};
/// The lines must have no ends, and none of one cell.
std::optional<Fork> findFork(const OpenLines& lines);
/// The cells that make a winning cell.
CellSet forcingCells(const OpenLines& lines);
/// The same for any order of the same lines.
std::uint64_t keyOf(const OpenLines& lines);
/// Adds cells to the zone until each line has `count` in it, or all that it has. A line through
/// `exempt` needs none.
CellSet covering(CellSet zone, const OpenLines& lines, int count, CellSet exempt = 0);

} // namespace noughts
