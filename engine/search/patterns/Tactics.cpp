#include "engine/search/patterns/Tactics.h"

#include <algorithm>

namespace noughts {
namespace {

using enum Threat;

bool areInLine(Spot first, Spot second, int reach)
{
    const int columns = std::abs(cellOfSpot(first).column - cellOfSpot(second).column);
    const int rows = std::abs(cellOfSpot(first).row - cellOfSpot(second).row);
    return std::max(columns, rows) <= reach && (columns == 0 || rows == 0 || columns == rows);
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
        if ((onlyMove == noSpot && !board.buildsBeyondForcing(attacker, move)) || !budget.spend())
            return;
        board.play(move);
        if (board.spots(attacker, Wins).hasSeveral()) {
            found = {move, 3};
        } else {
            board.play(board.spots(attacker, Wins).first());
            if (const ForcedWin rest = forceOnwards(board, moves - 1, move, budget))
                found = {move, rest.plies + 2};
            board.undo();
        }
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
    if (!board.spots(own, Forks).isEmpty())
        return {board.spots(own, Forks).first(), 3};

    if (!board.spots(own, MakesTwoThrees).isEmpty() && board.spots(opponent(own), Forces).isEmpty())
        return {board.spots(own, MakesTwoThrees).first(), 5};
    return {};
}

ForcedWin winByForcing(PatternBoard& board, int moves, Budget& budget)
{
    return forceOnwards(board, moves, noSpot, budget);
}

bool listDefences(const PatternBoard& board, std::vector<Spot>& moves)
{
    const Mark other = opponent(board.toMove());
    moves.clear();
    if (const SpotSet& wins = board.spots(other, Wins); !wins.isEmpty()) {
        if (!wins.hasSeveral())
            moves.push_back(wins.first());
        return true;
    }
    const SpotSet& forks = board.spots(other, Forks);
    if (forks.isEmpty())
        return false;

    // A fork is stopped on its own cell or on one of its two winning cells, and all must be
    // stopped.
    static thread_local std::vector<Spot> stops;
    forks.forEach([&](Spot fork) {
        board.listWinsAfter(other, fork, stops);
        if (stops.size() > 2)
            stops.clear();
        stops.push_back(fork);
        if (fork == forks.first())
            moves = stops;
        std::erase_if(moves,
                      [](Spot move) { return std::ranges::find(stops, move) == stops.end(); });
    });
    const SpotSet& counters = board.spots(board.toMove(), Forces);
    std::erase_if(moves, [&](Spot move) { return counters.contains(move); });
    counters.forEach([&](Spot move) { moves.push_back(move); });
    return true;
}

} // namespace noughts
