#pragma once

#include "engine/game/Game.h"
#include "engine/search/minimax/Minimax.h"

#include <string>

namespace noughts {

/// A game of the search against itself, with what it thought at each move after the opening.
struct PracticeGame {
    Game game = Game();
    int openingLength = 0;
    std::vector<Minimax::Opinion> opinions;

    /// One line: the game text, a tab, then "move score" for each opinion.
    std::string text() const;
    static PracticeGame fromText(const std::string& line);
};

PracticeGame playPracticeGame(const Network& network, std::uint64_t nodes, std::uint64_t seed);

} // namespace noughts
