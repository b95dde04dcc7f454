#include "engine/games/rows/patterns/Tactics.h"

#include "engine/search/ThreadScratch.h"

#include <algorithm>
#include <utility>

namespace noughts {
namespace {

using enum Threat;

/// Kept between calls, so that a search does not allocate.
struct SpotLists {
    std::vector<Spot> fours;
    std::vector<Spot> winStops;
    std::vector<Spot> common;
    std::vector<Spot> blocks;
    std::vector<Spot> forkStops;
};

/// In renju, a fork of X's is a straight four on an allowed spot.
ForcedWin straightFourOf(const PatternBoard& board)
{
    ForcedWin found;
    board.spots(Mark::X, Forks).forEach([&](Spot fork) {
        if (!found && !board.isForbidden(fork))
            found = {fork, 3};
    });
    return found;
}

/// A four of O's that X is forbidden to block.
ForcedWin forcedFoulOf(const PatternBoard& board)
{
    auto& fours = threadScratch<SpotLists>().fours;
    ForcedWin found;
    // The two cells that a three lacks are each the other's winning cell.
    board.spots(Mark::O, Forces).forEach([&](Spot block) {
        board.listWinsAfter(Mark::O, block, fours);
        for (const Spot four : fours) {
            if (!found && board.isForbidden(block, four))
                found = {four, 3};
        }
    });
    return found;
}

/// Whether a fork stands unless it is stopped along its lines. In renju a mark elsewhere can turn
/// a false three into a true one, and so forbid a spot that has two threes beside its four.
bool isFirmFork(const PatternBoard& board, Mark mark, Spot fork)
{
    return !board.rules().isRenju() || mark == Mark::O ||
           (board.countShapes(mark, fork, Shape::OpenThree) <= 2 && !board.isForbidden(fork));
}

void listForkStops(const PatternBoard& board, Mark mark, Spot fork, std::vector<Spot>& stops)
{
    if (board.rules().endsCanBlock()) {
        board.listStops(mark, fork, Forks, stops);
        return;
    }
    // Otherwise it is stopped on its own cell or on one of its two winning cells.
    board.listWinsAfter(mark, fork, stops);
    if (stops.size() > 2)
        stops.clear();
    stops.push_back(fork);
}

void keepThoseIn(const std::vector<Spot>& stops, std::vector<Spot>& moves)
{
    std::erase_if(moves, [&](Spot move) { return std::ranges::find(stops, move) == stops.end(); });
}

BlockList caroBlocksOf(const PatternBoard& board)
{
    auto& stops = threadScratch<SpotLists>().winStops;
    auto& common = threadScratch<SpotLists>().common;
    const Mark other = opponent(board.toMove());
    bool isFirst = true;
    board.spots(other, Wins).forEach([&](Spot win) {
        board.listStops(other, win, Wins, stops);
        if (std::exchange(isFirst, false))
            common = stops;
        keepThoseIn(stops, common);
    });
    common.resize(2, noSpot);
    return {common[0], common[1]};
}

/// A four that leads somewhere: to more threats or, in renju, to a block that crowds X's own marks.
bool isPromising(const PatternBoard& board, Spot four)
{
    const Mark attacker = board.toMove();
    if (board.buildsBeyondForcing(attacker, four))
        return true;
    if (!board.rules().isRenju() || attacker == Mark::X)
        return false;
    auto& blocks = threadScratch<SpotLists>().blocks;
    board.listWinsAfter(attacker, four, blocks);
    return board.countShapes(Mark::X, blocks.front(), Shape::Three) > 0;
}

ForcedWin forceOnwards(PatternBoard& board, int moves, Spot previous, Budget& budget);

/// The plies in which the attacker wins after a four, however it is blocked, or 0.
int pliesAfterFour(PatternBoard& board, int moves, Spot four, Budget& budget)
{
    int longest = 2;
    for (const Spot block : blocksOf(board)) {
        if (block == noSpot)
            break;
        board.play(block);
        const ForcedWin rest = forceOnwards(board, moves, four, budget);
        board.undo();
        if (!rest)
            return 0;
        longest = std::max(longest, rest.plies + 1);
    }
    return longest;
}

/// After the first, each forcing move must build on the one before, `previous`.
ForcedWin forceOnwards(PatternBoard& board, int moves, Spot previous, Budget& budget)
{
    if (const ForcedWin win = winOnSight(board); win || moves == 0)
        return win;
    const Mark attacker = board.toMove();
    const SpotSet& threats = board.spots(opponent(attacker), Wins);
    const Spot onlyMove = threats.isEmpty() ? noSpot : threats.first();
    if (threats.hasSeveral())
        return {};

    ForcedWin found;
    board.spots(attacker, Forces).forEach([&](Spot move) {
        const bool follows =
            previous == noSpot || areInLine(move, previous, board.rules().winLength() - 1);
        if (found || (onlyMove == noSpot ? !follows : move != onlyMove))
            return;
        if ((onlyMove == noSpot && !isPromising(board, move)) || !board.isAllowed(move) ||
            !budget.spend())
            return;
        board.play(move);
        if (const int plies = pliesAfterFour(board, moves - 1, move, budget); plies > 0)
            found = {move, plies + 1};
        board.undo();
    });
    return found;
}

} // namespace

ForcedWin winOnSight(const PatternBoard& board)
{
    const Mark own = board.toMove();
    if (!board.spots(own, Wins).isEmpty())
        return {board.spots(own, Wins).first(), 1};
    if (!board.spots(opponent(own), Wins).isEmpty())
        return {};
    if (board.rules().isRenju() && own == Mark::X)
        return straightFourOf(board);
    if (!board.spots(own, Forks).isEmpty())
        return {board.spots(own, Forks).first(), 3};
    if (const ForcedWin foul = board.rules().isRenju() ? forcedFoulOf(board) : ForcedWin{})
        return foul;

    if (!board.spots(own, MakesTwoThrees).isEmpty() && board.spots(opponent(own), Forces).isEmpty())
        return {board.spots(own, MakesTwoThrees).first(), 5};
    return {};
}

BlockList blocksOf(const PatternBoard& board)
{
    if (board.rules().endsCanBlock())
        return caroBlocksOf(board);
    const SpotSet& wins = board.spots(opponent(board.toMove()), Wins);
    return {wins.hasSeveral() || !board.isAllowed(wins.first()) ? noSpot : wins.first(), noSpot};
}

ForcedWin winByForcing(PatternBoard& board, int moves, Budget& budget)
{
    return forceOnwards(board, moves, noSpot, budget);
}

bool listDefences(const PatternBoard& board, std::vector<Spot>& moves)
{
    const Mark other = opponent(board.toMove());
    moves.clear();
    if (!board.spots(other, Wins).isEmpty()) {
        std::ranges::remove_copy(blocksOf(board), std::back_inserter(moves), noSpot);
        return true;
    }

    // Every fork must be stopped.
    auto& stops = threadScratch<SpotLists>().forkStops;
    bool isThreatened = false;
    board.spots(other, Forks).forEach([&](Spot fork) {
        if (!isFirmFork(board, other, fork))
            return;
        listForkStops(board, other, fork, stops);
        if (!std::exchange(isThreatened, true))
            moves = stops;
        keepThoseIn(stops, moves);
    });
    if (!isThreatened)
        return false;
    const SpotSet& counters = board.spots(board.toMove(), Forces);
    std::erase_if(moves,
                  [&](Spot move) { return counters.contains(move) || !board.isAllowed(move); });
    board.listAllowed(counters, moves);
    return true;
}

ForcedWin unstoppableThreat(const PatternBoard& board)
{
    const Mark other = opponent(board.toMove());
    const SpotSet& wins = board.spots(other, Wins);
    return wins.isEmpty() ? ForcedWin{board.spots(other, Forks).first(), 4}
                          : ForcedWin{wins.first(), 2};
}

void listMoves(const PatternBoard& board, std::vector<Spot>& moves)
{
    if (!listDefences(board, moves))
        board.listAllowed(board.activeSpots(), moves);
}

} // namespace noughts
