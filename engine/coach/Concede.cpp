#include "engine/coach/Concede.h"

#include "engine/search/Glance.h"

namespace noughts {

bool shouldResign(const Board& board, Level level, Judge& judge, Budget& budget)
{
    // Enough for a few threats in a row. A win that needs more may well not be found.
    constexpr std::uint64_t nodes = 3000;
    constexpr std::array strong{Level::Expert, Level::Master, Level::Champion, Level::Best,
                                Level::Mcts};
    if (isSmall(board.rules()) || std::ranges::count(strong, level) == 0)
        return false;
    return budget.within(0.25, nodes, [&] { return judge.solver().solve(board, budget); }).value ==
           Value::Loss;
}

bool acceptsDraw(const Board& board, Mark side, Judge& judge, Budget& budget)
{
    constexpr double worse = 0.35;
    constexpr double level = 0.55;
    constexpr int longGame = 60;
    const double chanceOfMover = judge.assess(board, budget).chance;
    const double chance = side == board.toMove() ? chanceOfMover : 1 - chanceOfMover;
    // A proved draw is not enough: the other side may still slip.
    const bool isPlayedOut = std::ssize(board.setup().marks) + board.ply() >=
                                 std::min(longGame, board.rules().cellCount() * 2 / 3) ||
                             !Glance::at(board)->canStillWin(side);
    return chance < (isPlayedOut ? level : worse);
}

} // namespace noughts
