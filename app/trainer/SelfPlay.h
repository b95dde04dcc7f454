#pragma once

#include "engine/game/Game.h"
#include "engine/search/Minimax.h"

#include <string>

namespace noughts {

/// A game of the search against itself, with what it thought at each move after the opening.
struct PracticeGame {
    /// A duel, or a game of Ultimate, ends at this length: longer ones teach little.
    static constexpr int mostPlies = 120;
    /// A score beyond this is that of a win that the search has seen.
    static constexpr int highestGuess = 3 * Opinion::highestScore;

    Game game = Game();
    int openingLength = 0;
    std::vector<Opinion> opinions;

    /// The share of the points that a score promises.
    static float valueOf(int score);

    /// Whether it begins on an empty board, and has no pass that its rules forbid.
    bool isPlain() const;

    /// One line: the game text, a tab, the opening's length, then "move score" for each opinion.
    std::string text() const;
    /// Throws where the line is not such a text.
    static PracticeGame fromText(const std::string& line);
    /// For each opinion, the share of the points that the side to move is taught to expect.
    /// `hindsight` is how much of that comes from what happened next, rather than from the
    /// position's own search: the lambda of TD(lambda).
    std::vector<float> values(float hindsight) const;
};

} // namespace noughts
