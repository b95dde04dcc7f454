#include "app/cli/bench/Games.h"

#include "engine/search/Mcts.h"

namespace noughts {
namespace {

Limits workFor(const Searcher& searcher)
{
    return {.nodes = dynamic_cast<const Mcts*>(&searcher) ? 2'000 : 100'000};
}

} // namespace

GameShares playGames(const Rules& rules, Searcher& player, Searcher& rival, int games,
                     Seating seating)
{
    Rng random(1);
    int won = 0;
    int lost = 0;
    for (int game = 0; game < games; ++game) {
        const Mark side = seating == Seating::Alternating ? moverAfter(game) : Mark::X;
        Board board(rules);
        while (!board.isOver()) {
            Searcher& mover = board.toMove() == side ? player : rival;
            std::ignore = board.play(mover.search(board, workFor(mover), random, {}).move);
        }
        won += static_cast<int>(board.outcome().result == winFor(side));
        lost += static_cast<int>(board.outcome().result == winFor(opponent(side)));
    }
    return {100.0 * won / games, 100.0 * (games - won - lost) / games, 100.0 * lost / games};
}

double pointsAgainst(const Rules& rules, Level level, Level rival, int games)
{
    return playGames(rules, *makeSearcher(level), *makeSearcher(rival), games, Seating::Alternating)
        .points();
}

} // namespace noughts
