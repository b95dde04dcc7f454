#pragma once

#include "engine/game/GameTree.h"

namespace noughts {

/// A node's place in the drawing of a tree. A line runs along a row, and the alternatives to a move
/// stand beneath it in its column.
struct TreeSpot {
    GameTree::Node node = GameTree::root;
    int column = 0;
    int row = 0;
    /// That of the node before it.
    int parentRow = 0;
    /// Of the move, since the last change of position. 0 for a node without a move.
    int number = 0;
    /// Some of what follows it is left out.
    bool isFolded = false;
};

/// A tree of more nodes is folded.
inline constexpr int mostUnfoldedNodes = 2000;

/// A small tree is laid out whole. Of a larger one there is only the line through `place`, with the
/// first move of each alternative near it, so the work does not grow with the tree.
std::vector<TreeSpot> layOutTree(const GameTree& tree, GameTree::Node place);

} // namespace noughts
