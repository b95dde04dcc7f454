#pragma once

#include "app/files/GameSource.h"
#include "engine/coach/Puzzle.h"

namespace noughts {

/// A position to solve, as a file has it.
struct Problem {
    /// It ends at that position, which is open.
    Game game;
    /// The file's own solution, if it has one.
    std::vector<Cell> line{};
    QString comment{};
    std::map<Cell, QString> labels{};
    /// The game of the file that it is from.
    int index = 0;
};

class Problems {
    Q_DECLARE_TR_FUNCTIONS(noughts::Problems)

public:
    static constexpr int mostGames = 10'000;
    /// For puzzleOf().
    static constexpr std::chrono::milliseconds timeToSolve{4000};

    /// A set-up is a problem, and its main line the solution. A game without one asks for the move
    /// after its last. A game that is over there, or cannot be read, is left out. `rules` are for
    /// games that name none. Throws UserError if there is no problem, or too many games.
    static std::vector<Problem> of(const GameSource& source,
                                   const std::optional<Rules>& rules = {});
    /// Says how many games have no problem. Usually empty.
    static QString leftOut(const GameSource& source, const std::vector<Problem>& problems);
};

/// With the file's solution, played on to the end where that wins, or else with a win that the
/// judge proves, which is only its first move if time runs out. None where there is neither.
std::optional<Puzzle> puzzleOf(const Problem& problem, Judge& judge, Budget& budget);

std::map<Cell, QString> labelsOf(const GameTree::Notes& notes);

} // namespace noughts
