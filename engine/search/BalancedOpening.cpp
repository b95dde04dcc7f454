#include "engine/search/BalancedOpening.h"

#include <tuple>

namespace noughts {

Game randomOpening(const Rules& rules, Rng& random)
{
    // Where a player cannot pick any free cell, marks cannot be placed near each other.
    if (rules.traits().layout != Layout::Grid) {
        const int moves = std::min({2 + randomBelow(7, random), rules.cellCount() / 8});
        Game game(rules);
        while (game.length() < moves && !game.board().isOver())
            std::ignore = game.play(pickAny(game.board().allowedCells(), random));
        return game.board().isOver() ? Game(rules) : game;
    }
    const auto near = [&](Cell cell, int spread) {
        return Cell{cell.column - spread + randomBelow(2 * spread + 1, random),
                    cell.row - spread + randomBelow(2 * spread + 1, random)};
    };
    const Cell centre =
        near({rules.width() / 2, rules.height() / 2}, std::min(rules.width(), rules.height()) / 3);
    const int spread = 2 + randomBelow(3, random);
    const int marks =
        std::min({2 + randomBelow(7, random), rules.cellCount() / 8, 2 * rules.winLength() - 2});
    Game game(rules);
    while (game.length() < marks)
        std::ignore = game.play(near(centre, spread));
    return game;
}

Game balancedOpening(const Rules& rules, MinimaxMethod& minimax, Rng& random)
{
    constexpr int mostTries = 30;
    constexpr int widestLead = Opinion::scoreUnit;
    for (int tries = 1;; ++tries) {
        Game game = randomOpening(rules, random);
        Budget budget({.nodes = 500}, {});
        if (tries == mostTries ||
            std::abs(minimax.think(game.board(), budget, random).score) < widestLead)
            return game;
    }
}

} // namespace noughts
