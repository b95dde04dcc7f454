#pragma once

#include "engine/coach/Continuation.h"
#include "engine/game/Game.h"

namespace noughts {

/// A position with a move to find.
struct Puzzle {
    enum class Theme {
        QuickWin,
        /// Only in five in a row.
        WinByFours,
        LongWin,
        /// Every move but one is proved to lose.
        Defence,
        /// A position in which the player once went wrong.
        OwnMistake,
        /// Only in renju: a win that ends in a four which X is forbidden to block.
        ForcedFoul,
        /// The move that a file gives, of which nothing is proved.
        Stated,
    };

    Theme theme = Theme::QuickWin;
    Game game = Game();
    Assessment assessment{};
    /// A win to its end, or else the one move that is asked for.
    Continuation solution{};
    int rating = 0;
    /// In an own mistake, the move that was played.
    std::optional<Cell> played{};

    bool asksForWin() const { return solution.winner != Mark::None; }
    /// The solution's next move, while play has kept to the solution.
    std::optional<Cell> moveAfter(const Board& board) const;
};

/// The word that scripts use, such as "defence".
std::string_view themeName(Puzzle::Theme theme);

/// The themes that findPuzzle() can be asked for.
std::vector<Puzzle::Theme> themesFor(const Rules& rules);
/// Those of them whose puzzles can be as hard as this rating.
std::vector<Puzzle::Theme> themesFor(const Rules& rules, int rating);
/// How long to look for a puzzle. Hard ones are rare, and slow to prove.
std::chrono::milliseconds timeToFindPuzzle(int rating);

struct PuzzleWish {
    int rating = 0;
    Puzzle::Theme theme = Puzzle::Theme::QuickWin;
    /// Otherwise another theme will do, where it suits the rating much better.
    bool needsTheme = false;
    /// In place of all that: a win in just this many plies, by just one first move.
    std::optional<int> plies{};
    /// The canonical keys of puzzles that have been set already, the earliest first.
    std::vector<std::uint64_t> seen{};
};

/// Whether a win can take this many plies: an odd number where the winner moves last.
inline bool canWinIn(int plies, const Rules& rules)
{
    return (plies % 2 == 1) == rules.traits().winnerMovesLast;
}

/// Takes a hard puzzle from the stock. For any other it looks through games of self-play, and gives
/// the closest that it finds in the budget.
std::optional<Puzzle> findPuzzle(const Rules& rules, const PuzzleWish& wish, Judge& judge,
                                 Budget& budget, Rng& random);

/// The position before a slip of this game. None where a second look finds nothing to gain there,
/// or has no time to check the answer.
std::optional<Puzzle> puzzleFromSlip(Game game, int ply, Judge& judge, Budget& budget);

} // namespace noughts
