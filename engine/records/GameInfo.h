#pragma once

#include "engine/game/Ending.h"
#include "engine/game/GameTree.h"

namespace noughts {

/// What a tree's other properties say about a game. Each is as the file has it, and may be empty.
struct GameInfo {
    // These four are here only for a branch that is a game of its own.
    std::string xName{};
    std::string oName{};
    std::string date{};
    std::string result{};

    std::string event{};
    std::string round{};
    std::string place{};
    std::string xRating{};
    std::string oRating{};
    std::string openingName{};
    /// Who changed sides in the opening, such as "R--R-".
    std::string swaps{};
    /// The fifth moves that were offered.
    std::string offers{};

    bool isOwnGame() const
    {
        return !xName.empty() || !oName.empty() || !date.empty() || !result.empty();
    }
};

/// What the nodes from the root to this one say. The last that gives a field counts, and a
/// game that has its own heading takes nothing from another's above it.
GameInfo infoAlong(const GameTree& tree, GameTree::Node node);
/// As a node's other properties.
std::string sgfInfo(const GameInfo& info);

/// From SGF's RE, such as "B+R", "W+Time", "B+1" or "0". It has a reason only where one is spelled
/// out.
Ending readResult(std::string_view text);
/// For RE. Empty for a game that is not over.
std::string sgfResult(const Ending& ending);

} // namespace noughts
