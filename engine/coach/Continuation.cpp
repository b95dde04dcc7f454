#include "engine/coach/Continuation.h"

#include "engine/coach/CoachMethods.h"

#include <tuple>

namespace noughts {
namespace {

WinKind winKindOf(const std::vector<MoveFacts>& moves, Mark winner, const Rules& rules)
{
    if (!CoachMethods::of(rules).isWonByThreats())
        return WinKind::Other;
    WinKind kind = WinKind::Fours;
    bool hasFoul = false;
    for (const MoveFacts& move : moves) {
        hasFoul = hasFoul || move.made.kind == Formation::Kind::ForcedFoul;
        if (move.mover != winner || move.made.hasFour())
            continue;
        if (!move.made.isThreat() && !move.blocked.hasFour())
            return WinKind::Other;
        kind = WinKind::Threats;
    }
    return hasFoul && winner == Mark::O ? WinKind::Foul : kind;
}

} // namespace

std::vector<Cell> Continuation::cells() const
{
    std::vector<Cell> all(moves.size());
    std::ranges::transform(moves, all.begin(), &MoveFacts::move);
    return all;
}

Continuation continuationOf(Board board, std::span<const Cell> win)
{
    Continuation line{.winner = board.toMove()};
    for (const Cell move : win) {
        line.moves.push_back(factsOf(board, move));
        std::ignore = board.play(move);
    }
    line.kind = winKindOf(line.moves, line.winner, board.rules());
    return line;
}

Continuation playOut(Board board, Judge& judge, Budget& budget, std::optional<Cell> first)
{
    constexpr int fewestPlies = 5;
    constexpr int mostUndecidedPlies = 15;
    constexpr std::uint64_t nodesToMeasure = 5000;
    // Estimates alone may go round in circles where marks are removed.
    const int mostPlies = 2 * board.rules().cellCount() + mostUndecidedPlies;
    Continuation line;
    // A side drops out with its first move that is not proved to win.
    std::array isWinning{true, true};
    for (int plies = 0; plies < mostPlies && !board.isOver() && !budget.isOverdue(); ++plies) {
        Assessment now =
            budget.within(0.15, Budget::anyNodes, [&] { return judge.assess(board, budget); });
        now =
            budget.within(0.1, nodesToMeasure, [&] { return judge.measured(board, now, budget); });
        const bool isQuiet = plies >= fewestPlies && !line.moves.back().made.isThreat();
        if (!now.seemsWon() && !now.seemsLost() && (isQuiet || plies >= mostUndecidedPlies))
            break;
        const bool isGiven = plies == 0 && first;
        if (now.verdict.value != Value::Win && !isGiven)
            isWinning.at(static_cast<int>(board.toMove())) = false;
        line.moves.push_back(factsOf(board, isGiven ? *first : *now.best));
        std::ignore = board.play(line.moves.back().move);
    }
    const Mark winner = winnerOf(board.outcome().result);
    if (winner != Mark::None && isWinning.at(static_cast<int>(winner))) {
        line.winner = winner;
        line.kind = winKindOf(line.moves, winner, board.rules());
    }
    return line;
}

} // namespace noughts
