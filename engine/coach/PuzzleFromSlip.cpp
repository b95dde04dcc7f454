#include "engine/coach/BetterMove.h"
#include "engine/coach/Puzzle.h"

namespace noughts {

std::optional<Puzzle> puzzleFromSlip(Game game, int ply, Judge& judge, Budget& budget)
{
    const Cell played = game.moves()[ply];
    game.seek(ply);
    game.truncate();
    const Board& board = game.board();
    const std::uint64_t first = budget.nodes();
    Assessment now = budget.within(0.3, Budget::anyNodes, [&] {
        return judge.measured(board, judge.assess(board, budget), budget);
    });
    if (!now.canHold() || now.best == played)
        return std::nullopt;
    const std::uint64_t start = budget.nodes();
    const Assessment reply = budget.within(
        0.25, Budget::anyNodes, [&] { return judge.assess(after(board, played), budget); });
    if (now.verdict.value == Value::Unknown) {
        // A short proof against the move that was played says little of how deep the other's lies.
        const std::uint64_t nodes =
            std::max({budget.nodes() - start, (start - first) / 2, leastNodesToJudge});
        std::vector<Cell> ruledOut{played};
        const BetterMove better = checkBetterMove(board, now, ruledOut, nodes, judge, budget);
        if (!better.isChecked)
            return std::nullopt;
        now = better.opinion;
    }
    if (!now.canHold() || now.best == passMove || reply.seemsLost() ||
        reply.behind(played).lead() >= now.lead())
        return std::nullopt;
    Puzzle puzzle{Puzzle::Theme::OwnMistake, game, now, {{factsOf(board, *now.best)}}, 0, played};
    if (now.verdict.value == Value::Win) {
        if (Continuation win = playOut(board, judge, budget, now.best);
            win.winner == board.toMove())
            puzzle.solution = std::move(win);
    }
    return puzzle;
}

} // namespace noughts
