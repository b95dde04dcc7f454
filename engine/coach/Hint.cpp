#include "engine/coach/Hint.h"

#include "engine/coach/CoachMethods.h"

namespace noughts {
namespace {

Continuation forcedWinAround(const Board& board, const Hint& hint, Judge& judge, Budget& budget)
{
    constexpr std::uint64_t nodesForThreat = 3000;
    const Assessment& now = hint.assessment;
    if (now.verdict.value == Value::Win)
        return playOut(board, judge, budget, hint.move);
    if (!now.looksHopeless() && !CoachMethods::of(board.rules()).isWonByThreats())
        return {};
    // What threatens is what the other side would do after a pass.
    const Board next = after(board, now.looksHopeless() ? hint.move : passMove);
    const bool isPlain = hint.facts.made.hasFour() || hint.facts.blocked.isThreat();
    if (next.isOver() || (!now.looksHopeless() && (isPlain || isSmall(board.rules()))))
        return {};
    const auto solve = [&] { return judge.solver().solve(next, budget); };
    if (!now.looksHopeless() && budget.within(0.3, nodesForThreat, solve).value != Value::Win)
        return {};
    const Continuation threat = playOut(next, judge, budget);
    return threat.winner == next.toMove() ? threat : Continuation{};
}

} // namespace

Hint findHint(const Board& board, Judge& judge, Budget& budget)
{
    const CoachMethods& coach = CoachMethods::of(board.rules());
    const std::optional<Cell> forced = coach.forcedMove(board);
    Assessment now = budget.within(forced ? 0.3 : 0.85, Budget::anyNodes,
                                   [&] { return judge.assess(board, budget); });
    now = budget.within(0.4, Budget::anyNodes, [&] { return judge.measured(board, now, budget); });
    Hint hint = coach.explain(board, now, forced, judge.solver(), budget);
    hint.assessment = now;
    hint.forcedWin = forcedWinAround(board, hint, judge, budget);
    if (hint.reason == Hint::Reason::ForcesWin && !hint.forcedWin.moves.empty()) {
        hint.cells = hint.forcedWin.cells();
        std::erase(hint.cells, passMove);
    }
    return hint;
}

} // namespace noughts
