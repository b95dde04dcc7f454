#include "app/trainer/Duel.h"

#include "app/trainer/SelfPlay.h"
#include "engine/search/BalancedOpening.h"

namespace noughts {
namespace {

Score playOut(Game game, const Duellist& x, const Duellist& o, Rng& random)
{
    constexpr int decisive = 5 * Opinion::scoreUnit;
    const std::array searches{x.contender.makeSearch(), o.contender.makeSearch()};
    int lastScore = 0;
    while (!game.board().isOver() && game.length() < PracticeGame::mostPlies) {
        const bool isX = game.board().toMove() == Mark::X;
        Budget budget({.nodes = (isX ? x : o).nodes}, {});
        const auto [move, score, pliesToEnd] =
            searches[isX ? 0 : 1]->think(game.board(), budget, random);
        if (score <= -decisive && lastScore >= decisive)
            return isX ? Score{.o = 1} : Score{.x = 1};
        lastScore = score;
        std::ignore = game.play(move);
    }
    return game.board().isOver() ? Score::of(game.board().outcome().result) : Score{.draws = 1};
}

} // namespace

Score playDuel(const Rules& rules, const std::array<Duellist, 2>& duellists, std::uint64_t seed)
{
    Rng random(seed);
    // Neither side's search picks the opening.
    Minimax judge(Strength::Light);
    const Game opening = balancedOpening(rules, judge, random);
    const Score asX = playOut(opening, duellists[0], duellists[1], random);
    return asX + playOut(opening, duellists[1], duellists[0], random).swapped();
}

} // namespace noughts
