#pragma once

#include "engine/records/TreeRecord.h"

namespace noughts {

/// Turns UTF-8 into the file's own charset, in which no letter has a control byte.
using Encoder = std::function<std::string(std::string_view text)>;

/// Five in a row on 15x15.
bool renLibCanHold(const Rules& rules);
/// Whether a node after the root can be written. A library has no change of position, no move off
/// the board, and none out of turn.
bool renLibCanHold(const GameTree& tree, GameTree::Node node);

/// RenLib overruns its list of moves when it opens a library with a longer line.
inline constexpr int mostInRenLibLine = 225;
/// The entries in the longest line that would be written: a set-up's moves, passes and a label
/// after the last move count too. The rules must fit.
int longestRenLibLine(const TreeRecord& whole);

/// A .lib tree, with its comments, labels and marks. A set-up at the root is written as moves and
/// passes. A node that cannot be held is left out, with all that follows it. The rules must fit.
std::string writeRenLib(const TreeRecord& whole, const Encoder& encode);

} // namespace noughts
