#include "engine/coach/BestLines.h"

#include "engine/game/PositionKey.h"

#include <map>
#include <set>

namespace noughts {
namespace {

class LineFinder {
public:
    LineFinder(const Board& board, const Limits& limits, std::stop_token stop)
        : m_board(board),
          m_key(board),
          m_limits{.threads = limits.threads, .memory = limits.memory},
          m_stop(std::move(stop))
    {
        m_judge.solver() = Solver(limits.memory / 4);
    }

    bool isProved() const { return m_isProved; }

    int distinctMoves() const
    {
        std::set<Cell> moves;
        for (const Cell cell : m_board.allowedCells())
            moves.insert(m_key.canonicalMove(cell));
        return static_cast<int>(moves.size());
    }

    BestLines round(int count, std::uint64_t nodes)
    {
        BestLines found;
        Limits limits = m_limits;
        limits.nodes = nodes;
        while (std::ssize(found.lines) < count && !m_stop.stop_requested()) {
            BestLines::Line line = search(limits);
            std::ranges::copy(m_key.movesOf(m_key.canonicalMove(line.value.move)),
                              std::back_inserter(limits.excluded));
            settle(line.value, nodes / 4);
            found.lines.push_back(std::move(line));
        }
        std::ranges::stable_sort(found.lines, std::greater{},
                                 [](const BestLines::Line& line) { return line.value.merit(); });
        found.nodes = m_nodes;
        return found;
    }

private:
    BestLines::Line search(Limits limits)
    {
        constexpr int provedLineLength = 9;
        std::map<Cell, SearchReport> reports;
        limits.onReport = [&](const SearchReport& report) {
            reports[report.line.front()] = report;
        };
        Budget budget(limits, m_stop);
        const Verdict known =
            limits.excluded.empty() ? m_judge.solver().lookUp(m_board) : Verdict{};
        const Assessment found =
            known.value == Value::Win ? assessmentOf(known) : m_judge.assess(m_board, budget);
        const Cell move = *found.best;
        BestLines::Line best{{.move = move, .chance = found.chance}};
        if (found.verdict.value != Value::Unknown) {
            m_isProved = true;
            if (m_proofs[move].value == Value::Unknown)
                m_proofs[move].value = reversed(found.verdict.value);
        }
        if (const auto report = reports.find(move); report != reports.end()) {
            best.value.line.assign(report->second.line.begin() + 1, report->second.line.end());
            best.depth = report->second.depth;
        } else {
            budget.exclude({});
            best.value.line = m_judge.lineFrom(after(m_board, move), provedLineLength, budget);
        }
        m_nodes += budget.nodes();
        return best;
    }

    Verdict prove(const Board& board, std::uint64_t nodes, Verdict known)
    {
        Budget budget({.nodes = nodes, .memory = m_limits.memory}, m_stop);
        if (known.value == Value::Unknown || board.isOver())
            known = m_judge.solver().solve(board, budget);
        if (known.value != Value::Unknown && known.value != Value::Draw && !known.plies)
            known = m_judge.solver().measure(board, known, budget);
        m_nodes += budget.nodes();
        return known;
    }

    void settle(MoveValue& value, std::uint64_t nodes)
    {
        Verdict& reply = m_proofs[value.move];
        reply = prove(after(m_board, value.move), nodes, reply);
        value.value = reversed(reply.value);
        if (value.value == Value::Unknown)
            return;
        value.chance = chanceOf(value.value);
        if (reply.plies && value.value != Value::Draw)
            value.plies = *reply.plies + 1;
    }

    const Board& m_board;
    PositionKey m_key;
    Limits m_limits;
    std::stop_token m_stop;
    Judge m_judge;
    bool m_isProved = false;
    /// Of the position after each move.
    std::map<Cell, Verdict> m_proofs;
    std::uint64_t m_nodes = 0;
};

} // namespace

void findBestLines(const Board& board, int count, const Limits& limits, const std::stop_token& stop,
                   const std::function<void(const BestLines&)>& report)
{
    constexpr std::uint64_t firstNodes = 2000;
    // The shortest win on a large board may be out of any reach.
    constexpr std::uint64_t mostNodesForLength = 500'000;
    LineFinder finder(board, limits, stop);
    count = std::clamp(finder.distinctMoves(), 1, count);
    for (std::uint64_t nodes = firstNodes; nodes < Budget::anyNodes / 2; nodes += nodes / 2) {
        const BestLines found = finder.round(count, nodes);
        if (stop.stop_requested())
            return;
        report(found);
        const auto isProved = [nodes](const BestLines::Line& line) {
            return line.value.value != Value::Unknown &&
                   (!line.value.needsLength() || nodes > mostNodesForLength);
        };
        // A proved loss is the last word only if the position is lost.
        const bool isSettled = std::ranges::all_of(found.lines, isProved) && finder.isProved();
        if (isSettled || found.nodes >= limits.nodes.value_or(UINT64_MAX))
            return;
    }
}

} // namespace noughts
