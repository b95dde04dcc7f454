#include "engine/coach/PuzzleGames.h"

#include "engine/coach/Judge.h"
#include "engine/search/lines/Instinct.h"

namespace noughts {
namespace {

bool goesOn(const Game& game, Budget& budget)
{
    constexpr int longestGame = 50;
    budget.check();
    return !game.board().isOver() && game.length() < longestGame && budget.spend();
}

} // namespace

Game lifelikeGame(const Rules& rules, Minimax& minimax, Budget& budget, Rng& random)
{
    if (isSmall(rules))
        return casualGame(rules, budget, random);
    const int openingLength = 3 + randomBelow(4, random);
    const std::array nodes{30 + randomBelow(200, random), 30 + randomBelow(200, random)};
    Game game(rules);
    while (goesOn(game, budget)) {
        const Board& board = game.board();
        const auto think = [&] { return minimax.think(board, budget, random).move; };
        // Free gomoku is a quick win for X unless O is given the better start.
        const int care = board.toMove() == Mark::X ? 45 : 75;
        std::ignore = game.play(game.length() > 0 && game.length() < openingLength
                                    ? naturalMove(board, care, random)
                                    : budget.within(1, nodes.at(game.length() % 2), think));
    }
    return game;
}

Game casualGame(const Rules& rules, Budget& budget, Rng& random)
{
    const int care = (isSmall(rules) ? 0 : 35) + randomBelow(50, random);
    Game game(rules);
    while (goesOn(game, budget)) {
        // Now and then a block is missed, or no win in one would ever arise.
        const bool dozes = isSmall(rules) && randomBelow(4, random) == 0;
        std::ignore = game.play(dozes ? pickAny(game.board().freeCells(), random)
                                      : naturalMove(game.board(), care, random));
    }
    return game;
}

} // namespace noughts
