#pragma once

#include "engine/game/GameTree.h"

// Finds a position in a tree, in any order of moves and under any symmetry.
//
// There is no index to keep up to date. A walk leaves a line at its first mark that the position
// lacks, so it sees little of even a huge tree. It begins at `start`, the root or a change of
// position, and stops at the next such change. Only lines of the same length count.
namespace noughts {

struct Occurrence {
    GameTree::Node node = GameTree::root;
    /// Takes the node's position to the one that was sought.
    Symmetry symmetry{};

    bool operator==(const Occurrence&) const = default;
};

/// In each list, those that need no turning come first. A symmetric position has a node more than
/// once.
struct Transpositions {
    std::vector<Occurrence> here{};
    /// Where each move leads, if that is in the tree.
    std::map<Cell, std::vector<Occurrence>> next{};
};

Transpositions transpositionsOf(const Board& board, const GameTree& tree, GameTree::Node start);

/// Whether the tree has a position with all of the board's marks, at most so many moves further on.
/// Never where marks vanish.
bool mayTranspose(const Board& board, const GameTree& tree, GameTree::Node start, int moves);

struct KnownPosition {
    int ply = 0;
    Occurrence occurrence{};
};

/// The last position of a board's history that the tree has. The line that was played is preferred.
std::optional<KnownPosition> lastKnownPosition(const Board& board, const GameTree& tree,
                                               GameTree::Node start);

} // namespace noughts
