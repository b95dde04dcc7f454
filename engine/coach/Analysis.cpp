#include "engine/coach/Analysis.h"

#include "engine/coach/Plies.h"

#include <numeric>

namespace noughts {
namespace {

bool isOpen(const MoveValue& move)
{
    return move.value == Value::Unknown;
}

/// Takes a pass out, unless it is proved better than every mark.
void dropIdlePass(std::vector<MoveValue>& moves)
{
    const auto pass = std::ranges::find(moves, passMove, &MoveValue::move);
    if (pass == moves.end())
        return;
    const auto mayMatchIt = [&](const MoveValue& move) {
        return isOpen(move) || (move.move != passMove && move.chance >= pass->chance);
    };
    if (std::ranges::any_of(moves, mayMatchIt))
        moves.erase(pass);
}

class Analyst {
public:
    Analyst(const Board& board, Judge& judge, Budget& budget)
        : m_board(board), m_judge(judge), m_budget(budget)
    {
    }

    /// Judges the position as a whole. That search sees further than those of single moves, and is
    /// the one that a hint makes.
    void survey(std::vector<MoveValue>& moves, std::uint64_t nodes)
    {
        if (m_whole && m_whole->verdict.value != Value::Unknown)
            return;
        const std::uint64_t start = m_budget.nodes();
        const Assessment opinion = m_budget.within(0.8, nodes, [&] { return checkedOpinion(); });
        // An opinion that was cut short is worse than the one before it.
        const std::uint64_t spent = m_budget.nodes() - start;
        if (spent < m_nodesOfWhole && opinion.verdict.value == Value::Unknown)
            return;
        m_whole = opinion;
        m_nodesOfWhole = spent;
        const Verdict& verdict = m_whole->verdict;
        for (MoveValue& move : moves) {
            const bool isBest = move.move == m_whole->best;
            if (!isOpen(move) || (!isBest && verdict.value != Value::Loss))
                continue;
            move.value = verdict.value;
            move.chance = m_whole->chance;
            if (verdict.value == Value::Win)
                move.mostPlies = verdict.mostPlies;
        }
    }

    /// Values come before lengths, which get little until `areValued`.
    void improve(MoveValue& move, std::uint64_t nodes, bool areValued, bool wantsLine)
    {
        if (isOpen(move))
            deepen(move, nodes);
        // A move that seems to beat the best has usually not been looked at long enough.
        if (isOpen(move) && m_whole && move.chance > m_whole->chance && move.move != m_whole->best)
            deepen(move, 4 * nodes);
        if (move.needsLength())
            measure(move, areValued ? nodes : nodes / 8);
        if (wantsLine)
            findLine(move, isOpen(move) ? nodes / 4 : 4 * nodes);
    }

    /// Ranked, with no estimate above that of the position as a whole.
    std::vector<MoveValue> reconciled(std::vector<MoveValue> moves) const
    {
        constexpr double justBelow = 0.999;
        const auto best =
            m_whole ? std::ranges::find(moves, m_whole->best, &MoveValue::move) : moves.end();
        if (best != moves.end() && (isOpen(*best) || best->value == Value::Draw)) {
            if (isOpen(*best))
                best->chance = m_whole->chance;
            for (MoveValue& move : moves) {
                if (isOpen(move) && move.move != best->move)
                    move.chance = std::min(move.chance, justBelow * best->chance);
            }
        }
        std::ranges::stable_sort(moves, std::greater{}, [this](const MoveValue& move) {
            return std::pair(move.merit(), m_whole && move.move == m_whole->best);
        });
        return moves;
    }

    void deepen(MoveValue& move, std::uint64_t nodes)
    {
        const Board next = after(m_board, move.move);
        const Assessment reply =
            m_budget.within(1, nodes, [&] { return m_judge.assess(next, m_budget); });
        // An opinion that was cut short is worse than the one before it.
        if (nodes > 0 && m_budget.isExhausted() && reply.verdict.value == Value::Unknown)
            return;
        const bool isDraw = reply.verdict.value == Value::Draw;
        move = {move.move,
                reversed(reply.verdict.value),
                isDraw ? std::nullopt : oneMore(reply.verdict.plies),
                oneMore(reply.verdict.mostPlies),
                1 - reply.chance,
                move.line};
    }

    void measure(MoveValue& move, std::uint64_t nodes)
    {
        const Verdict reply = m_budget.within(1, nodes, [&] {
            return m_judge.solver().measure(after(m_board, move.move), {reversed(move.value)},
                                            m_budget);
        });
        if (reply.plies)
            move.mostPlies = move.plies = *reply.plies + 1;
    }

    void findLine(MoveValue& move, std::uint64_t nodes)
    {
        constexpr int usualLength = 5;
        const int plies = std::min(move.mostPlies.value_or(usualLength + 1) - 1, 2 * usualLength);
        auto line = m_budget.within(
            1, nodes, [&] { return m_judge.lineFrom(after(m_board, move.move), plies, m_budget); });
        if (!m_budget.isExhausted())
            move.line = std::move(line);
    }

private:
    /// The best of many uncertain values tends to be too high, so that move is searched again. If
    /// it disappoints, so is the next best.
    Assessment checkedOpinion()
    {
        if (const Verdict known = m_judge.solver().lookUp(m_board); known.value == Value::Win)
            return assessmentOf(known);
        const Assessment first = m_budget.within(0.5, Budget::anyNodes,
                                                 [&] { return m_judge.assess(m_board, m_budget); });
        const Assessment checked =
            m_budget.within(0.6, Budget::anyNodes, [&] { return searchedAgain(first); });
        if (checked.chance > first.chance - disappointment)
            return checked;
        const Assessment other = searchedAgain(m_budget.within(0.5, Budget::anyNodes, [&] {
            return m_judge.assessWithout(m_board, *first.best, m_budget);
        }));
        return other.chance > checked.chance ? other : checked;
    }

    Assessment searchedAgain(Assessment opinion)
    {
        if (opinion.verdict.value != Value::Unknown || opinion.pliesLeft)
            return opinion;
        const Cell move = *opinion.best;
        const Assessment again = m_judge.assess(after(m_board, move), m_budget).behind(move);
        if (again.seemsWon() || again.chance < opinion.chance - disappointment)
            return again;
        opinion.chance = std::midpoint(opinion.chance, again.chance);
        return opinion;
    }

    static constexpr double disappointment = 0.15;

    const Board& m_board;
    Judge& m_judge;
    Budget& m_budget;
    std::optional<Assessment> m_whole;
    std::uint64_t m_nodesOfWhole = 0;
};

/// The likeliest moves get the most effort.
std::uint64_t nodesForRank(int rank, std::uint64_t usual, const Rules& rules)
{
    constexpr int leaders = 4;
    constexpr int contenders = 24;
    if (isSmall(rules))
        return 2 * usual;
    if (rank < leaders)
        return 8 * usual;
    return rank < contenders ? usual : usual / 4;
}

} // namespace

bool MoveValue::needsLength() const
{
    return (value == Value::Win || value == Value::Loss) && !plies;
}

std::pair<double, int> MoveValue::merit() const
{
    const int length = plies.value_or(mostPlies.value_or(Rules::maxPlies));
    return {chance, value == Value::Win ? -length : length};
}

std::vector<MoveValue> analyse(const Board& board, Judge& judge, Budget& budget,
                               const AnalysisProgress& onProgress)
{
    constexpr std::uint64_t firstNodes = 250;
    constexpr std::uint64_t mostNodes = 2'000'000'000;
    constexpr int effortOfSurvey = 120;

    Analyst analyst(board, judge, budget);
    std::vector<MoveValue> moves;
    for (const Cell cell : board.legalCells())
        analyst.deepen(moves.emplace_back(MoveValue{cell}), 0);
    if (board.mayPass())
        analyst.deepen(moves.emplace_back(MoveValue{passMove}), 0);

    for (std::uint64_t nodes = firstNodes; nodes < mostNodes; nodes *= 4) {
        std::ranges::stable_sort(moves, std::greater{}, &MoveValue::merit);
        if (onProgress)
            onProgress(analyst.reconciled(moves));
        const bool areValued = std::ranges::none_of(moves, isOpen);
        if (budget.isExhausted() || (areValued && nodes > firstNodes &&
                                     std::ranges::none_of(moves, &MoveValue::needsLength)))
            break;
        if (!areValued)
            analyst.survey(moves, effortOfSurvey * nodes);
        for (int rank = 0; rank < std::ssize(moves) && !budget.isExhausted(); ++rank) {
            MoveValue& move = moves[rank];
            const bool mayChange = isOpen(move) || move.needsLength() || nodes == firstNodes;
            analyst.improve(move, nodesForRank(rank, nodes, board.rules()), areValued,
                            onProgress && mayChange);
        }
    }
    moves = analyst.reconciled(std::move(moves));
    dropIdlePass(moves);
    return moves;
}

} // namespace noughts
