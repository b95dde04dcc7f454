#include "engine/games/rows/DeadPosition.h"

namespace noughts {
namespace {

bool canComplete(const Board& board, const RowRules& rules, const Run& line, Mark mark, int moves)
{
    int missing = 0;
    for (int step = 0; step < line.length; ++step) {
        const Mark found = board.at(stepped(line.first, line.direction, step));
        if (found == opponent(mark))
            return false;
        missing += static_cast<int>(found == Mark::None);
    }
    const auto holds = [&](Cell end, Mark wanted) {
        return rules.contains(end) && board.at(end) == wanted;
    };
    const bool overruns = holds(line.before(), mark) || holds(line.beyond(), mark);
    const bool isFlanked =
        holds(line.before(), opponent(mark)) && holds(line.beyond(), opponent(mark));
    return missing <= moves &&
           rules.runWins(mark, line.length + static_cast<int>(overruns), isFlanked);
}

} // namespace

bool noLineIsPossible(const Board& board, const RowRules& rules)
{
    // A side that passes leaves all the cells to the other.
    const int plies = (rules.isRenju() ? 2 : 1) * board.freeCount();
    for (int index = 0; index < rules.cellCount(); ++index) {
        for (const Direction direction : lineDirections) {
            const Run line{rules.cellAt(index), direction, rules.winLength()};
            if (rules.contains(line.last()) &&
                (canComplete(board, rules, line, board.toMove(), (plies + 1) / 2) ||
                 canComplete(board, rules, line, opponent(board.toMove()), plies / 2)))
                return false;
        }
    }
    return true;
}

} // namespace noughts
