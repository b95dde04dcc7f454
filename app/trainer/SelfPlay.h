#pragma once

#include "engine/game/Game.h"
#include "engine/games/rows/minimax/RowMinimax.h"

#include <string>

namespace noughts {

/// A game of the search against itself, with what it thought at each move after the opening.
struct PracticeGame {
    /// A game is given up as a draw at this length: longer ones teach little.
    static constexpr int mostPlies = 120;

    Game game = Game();
    int openingLength = 0;
    std::vector<Opinion> opinions;

    /// One line: the game text, a tab, the opening's length, then "move score" for each opinion.
    std::string text() const;
    /// Throws where the line is not such a text.
    static PracticeGame fromText(const std::string& line);
};

/// The rules of one game among `count`. Games under the same rules come together, since the table
/// of shapes is made anew whenever the rules change.
Rules practiceRules(int game, int count);

PracticeGame playPracticeGame(const Rules& rules, const SearchProfile& profile, std::uint64_t nodes,
                              std::uint64_t seed);

} // namespace noughts
