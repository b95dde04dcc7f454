#pragma once

#include "engine/coach/Continuation.h"
#include "engine/game/Game.h"

namespace noughts {

inline constexpr std::chrono::milliseconds usualExerciseTime{900};

/// A puzzle for training. Unlike a Puzzle it has a theme and a rating, and need not be a win.
struct Exercise {
    enum class Theme {
        QuickWin,
        /// Only in five in a row.
        WinByFours,
        LongWin,
        /// Every move but one is proved to lose.
        Defence,
        /// A position in which the player once went wrong.
        OwnMistake,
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
};

/// The word that scripts use, such as "defence".
std::string_view themeName(Exercise::Theme theme);

/// The themes that findExercise() can be asked for.
std::vector<Exercise::Theme> themesFor(const Rules& rules);

struct ExerciseWish {
    int rating = 0;
    Exercise::Theme theme = Exercise::Theme::QuickWin;
    /// Otherwise another theme will do, where it suits the rating much better.
    bool needsTheme = false;
};

/// Looks through games of self-play, and gives the closest that it finds in the budget.
std::optional<Exercise> findExercise(const Rules& rules, const ExerciseWish& wish, Judge& judge,
                                     Budget& budget, Rng& random);

/// The position before a slip of this game. None where a second look finds nothing to gain there,
/// or has no time to check the answer.
std::optional<Exercise> exerciseFromSlip(Game game, int ply, Judge& judge, Budget& budget);

} // namespace noughts
