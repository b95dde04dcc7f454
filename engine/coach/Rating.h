#pragma once

#include "engine/game/Rules.h"
#include "engine/search/Level.h"

namespace noughts {

/// An Elo rating that moves quickly at first, and settles as results come in.
struct Rating {
    double value = 600;
    int results = 0;

    /// `points` is 1 for a win, 0.5 for a draw and 0 for a loss.
    Rating after(double opponent, double points) const;
};

/// On a scale of its own for each kind of board, with Beginner at 400.
int ratingOf(Level level, const Rules& rules);

} // namespace noughts
