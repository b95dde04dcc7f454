#pragma once

#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/lines/LinePosition.h"
#include "engine/search/Random.h"

namespace noughts::test {

/// An open position with this many marks, or as near as it gets. Nobody has a winning cell until
/// the last few marks. In renju O often passes, since fouls need many X's.
inline Board crowdedPosition(const Rules& rules, int marks, Rng& random)
{
    Board board(rules);
    const int passPercent = rules.allowsPassing() ? randomBelow(50, random) : 0;
    const int calmMarks = marks - randomBelow(3, random);
    const auto placed = [&] { return rules.cellCount() - board.freeCount(); };
    for (int tries = 0; placed() < marks && tries < 4 * rules.cellCount(); ++tries) {
        const bool passes = board.toMove() == Mark::O && randomBelow(100, random) < passPercent;
        const Mark mover = board.toMove();
        std::ignore = board.play(passes ? passMove : pickAny(board.freeCells(), random));
        if (board.isOver() ||
            (placed() < calmMarks && LinePosition(board).prospects(mover).oneShort > 0))
            board.takeBack();
    }
    return board;
}

inline Rules renjuOn(int width, int height)
{
    return {width, height, 5, Overline::Wins, renjuReferee()};
}

inline Rules caroOn(int width, int height, int winLength, bool isExact)
{
    return {width, height, winLength, isExact ? Overline::DoesNotWin : Overline::Wins,
            caroReferee()};
}

} // namespace noughts::test
