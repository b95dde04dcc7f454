#pragma once

#include "engine/records/TreeRecord.h"

namespace noughts {

/// What a merge has added.
struct Merged {
    int moves = 0;
    /// The nodes that were there already, and have gained a comment, a label or a detail.
    int notes = 0;
    /// For each of the other tree's nodes, the one that it has become.
    std::vector<GameTree::Node> places{};
};

/// Whether the moves of one game make sense in the other: the rules of five in a row may differ.
bool canMerge(const Rules& one, const Rules& other);

/// Adds all that `other` has and `whole` lacks, after its own variations. Its nodes keep their
/// numbers, and `whole.record` is left for referee() to bring up to date.
///
/// A second comment goes below the first, and so does a second label for a cell. Another set-up
/// becomes a variation of the root. The players and the result go with the branch of their game.
/// Throws RecordError where the tree would get too large, and then changes nothing.
Merged merge(TreeRecord& whole, const TreeRecord& other);

} // namespace noughts
