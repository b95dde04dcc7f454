#pragma once

#include "engine/game/Game.h"
#include "engine/search/Level.h"

namespace noughts::test {

/// A seeded game between two levels, from the empty board to its end.
inline Game gameBetween(Level x, Level o, const Rules& rules, Rng& random)
{
    const std::array players{makeSearcher(x), makeSearcher(o)};
    Game game(rules);
    while (!game.board().isOver()) {
        Searcher& player = *players.at(game.length() % 2);
        std::ignore = game.play(player.search(game.board(), {.nodes = 20'000}, random, {}).move);
    }
    return game;
}

} // namespace noughts::test
