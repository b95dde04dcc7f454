#include "engine/coach/PuzzleGames.h"

#include "engine/coach/CoachMethods.h"
#include "engine/search/Instinct.h"

#include <tuple>

namespace noughts {
namespace {

bool isCompact(const Rules& rules)
{
    constexpr int mostCells = 64;
    return rules.cellCount() <= mostCells;
}

bool goesOn(const Game& game, Budget& budget)
{
    // Where the last move loses, or rows of boards win, nothing is decided before it is crowded.
    const Referee::Traits& traits = game.rules().traits();
    const bool isSlow = !traits.winnerMovesLast || traits.layout == Layout::Regions;
    const int longestGame = isSlow ? game.rules().cellCount() : 50;
    budget.check();
    return !game.board().isOver() && game.length() < longestGame && budget.spend();
}

} // namespace

Game lifelikeGame(const Rules& rules, Minimax& minimax, Budget& budget, Rng& random)
{
    if (isCompact(rules) || !CoachMethods::of(rules).isWonByThreats())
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
    const int care = (isCompact(rules) ? 0 : 35) + randomBelow(50, random);
    Game game(rules);
    while (goesOn(game, budget)) {
        // Now and then a block is missed, or no win in one would ever arise.
        const bool dozes =
            (isCompact(rules) || rules.traits().removesMarks) && randomBelow(4, random) == 0;
        std::ignore = game.play(dozes ? pickAny(game.board().legalCells(), random)
                                      : naturalMove(game.board(), care, random));
    }
    return game;
}

} // namespace noughts
