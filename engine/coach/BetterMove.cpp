#include "engine/coach/BetterMove.h"

namespace noughts {
namespace {

/// None where the budget cut it short of any finding.
std::optional<Assessment> fullSearch(const Board& board, const std::vector<Cell>& excluded,
                                     std::uint64_t nodes, Judge& judge, Budget& budget)
{
    if (budget.isExhausted())
        return std::nullopt;
    const bool hasNodes = budget.nodesLeft() >= nodes;
    budget.exclude(excluded);
    const Assessment found = budget.within(1, nodes, [&] { return judge.assess(board, budget); });
    budget.exclude({});
    if (found.verdict.value != Value::Unknown || found.pliesLeft ||
        (hasNodes && !budget.isOverdue()))
        return found;
    return std::nullopt;
}

/// Minimax leaves out unlikely moves, so the solver gets a search of its own for a refutation.
std::optional<Assessment> replyTo(const Board& next, std::uint64_t nodes, Judge& judge,
                                  Budget& budget)
{
    constexpr double leastChanceToRefute = 0.4;
    const auto reply = fullSearch(next, {}, nodes, judge, budget);
    if (!reply || reply->verdict.value != Value::Unknown || reply->behind(passMove).looksHopeless())
        return reply;
    const Verdict verdict =
        budget.within(1, reply->chance > leastChanceToRefute ? nodes : nodes / 4,
                      [&] { return judge.solver().solve(next, budget); });
    if (verdict.value != Value::Unknown)
        return assessmentOf(verdict);
    return budget.isExhausted() ? std::nullopt : reply;
}

/// Where the budget has ended, a move that held is still good. That none held means nothing yet.
BetterMove bestSoFar(const std::optional<Assessment>& best, const Assessment& unchecked)
{
    return best && !best->looksHopeless() ? BetterMove{*best, true} : BetterMove{unchecked};
}

} // namespace

BetterMove checkBetterMove(const Board& board, Assessment opinion, std::vector<Cell>& ruledOut,
                           std::uint64_t nodes, Judge& judge, Budget& budget)
{
    constexpr int mostCandidates = 5;
    // In Assessment::lead().
    constexpr double disappointment = 0.5;
    std::vector<Cell> tried = ruledOut;
    const auto isTried = [&](Cell move) { return std::ranges::count(tried, move) > 0; };
    std::optional<Assessment> best;
    for (int candidate = 0; candidate < mostCandidates; ++candidate) {
        if (isTried(*opinion.best)) {
            if (std::ranges::all_of(board.allowedCells(), isTried))
                break;
            const auto next = fullSearch(board, tried, nodes / 2, judge, budget);
            if (!next)
                return bestSoFar(best, opinion);
            opinion = *next;
        }
        if (best && best->lead() >= opinion.lead())
            break;
        if (opinion.verdict.value == Value::Win || opinion.looksHopeless())
            return {opinion, true};

        const Cell move = *opinion.best;
        const auto reply = replyTo(after(board, move), nodes, judge, budget);
        if (!reply)
            return bestSoFar(best, opinion);
        const Assessment checked = reply->behind(move);
        tried.push_back(move);
        if (checked.seemsLost())
            ruledOut.push_back(move);
        if (!best || checked.lead() > best->lead())
            best = checked;
        if (!checked.looksHopeless() && checked.lead() > opinion.lead() - disappointment)
            break;
    }
    return {best.value_or(opinion), best.has_value()};
}

} // namespace noughts
