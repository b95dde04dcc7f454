#pragma once

#include "engine/game/Game.h"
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

/// A person's round against a level. It ended at the game's cursor.
struct RatedRound {
    Game game;
    Mark side = Mark::X;
    Level opponent = Level::Random;
    Result result = Result::Draw;
};

/// The rating before the first of some rounds on one set of rules, and after each. Perfect play
/// never lowers it: neither a draw with no proved win missed, nor a loss that could not be helped.
std::vector<double> ratingsOver(std::span<const RatedRound> rounds);

} // namespace noughts
