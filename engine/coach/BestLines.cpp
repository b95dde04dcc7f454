#include "engine/coach/BestLines.h"

namespace noughts {
namespace {

class LineFinder {
public:
    LineFinder(const Board& board, const Limits& limits, std::stop_token stop)
        : m_board(board),
          m_limits{.threads = limits.threads, .memory = limits.memory},
          m_stop(std::move(stop)),
          m_solver(limits.memory / 4)
    {
    }

    bool isProved() const { return m_verdict.value != Value::Unknown; }

    BestLines round(int count, std::uint64_t nodes)
    {
        BestLines found;
        Limits limits = m_limits;
        limits.nodes = nodes;
        // Minimax may not see a win that the solver can prove.
        if (m_verdict.value == Value::Unknown)
            m_verdict = prove(m_board, nodes / 2);
        while (std::ssize(found.lines) < count && !m_stop.stop_requested()) {
            const bool isKeeper =
                found.lines.empty() && m_verdict.move && m_verdict.value != Value::Loss;
            BestLines::Line line = isKeeper ? lineOf(*m_verdict.move, nodes) : search(limits);
            limits.excluded.push_back(line.value.move);
            settle(line.value, nodes / 2);
            found.lines.push_back(std::move(line));
        }
        std::ranges::stable_sort(found.lines, std::greater{},
                                 [](const BestLines::Line& line) { return line.value.chance; });
        found.nodes = m_nodes;
        return found;
    }

private:
    SearchReport think(const Board& board, Limits limits)
    {
        SearchReport last;
        limits.onReport = [&](const SearchReport& report) { last = report; };
        Budget budget(limits, m_stop);
        const Minimax::Opinion opinion = m_minimax.think(board, budget, m_random);
        m_nodes += budget.nodes();
        if (last.line.empty() || last.line.front() != opinion.move)
            last.line = {opinion.move};
        last.score = opinion.score;
        return last;
    }

    BestLines::Line search(const Limits& limits)
    {
        const SearchReport best = think(m_board, limits);
        return {{.move = best.line.front(),
                 .chance = chanceOf(best.score),
                 .line = {best.line.begin() + 1, best.line.end()}},
                best.depth};
    }

    BestLines::Line lineOf(Cell move, std::uint64_t nodes)
    {
        const Board next = after(m_board, move);
        const SearchReport reply = next.isOver()
                                       ? SearchReport{}
                                       : think(next, {.nodes = nodes, .memory = m_limits.memory});
        m_proofs[move].value = reversed(m_verdict.value);
        return {{.move = move, .line = reply.line}, reply.depth + 1};
    }

    Verdict prove(const Board& board, std::uint64_t nodes, Verdict known = {})
    {
        Budget budget({.nodes = nodes, .memory = m_limits.memory}, m_stop);
        if (known.value == Value::Unknown)
            known = m_solver.solve(board, budget);
        if (known.value != Value::Unknown && known.value != Value::Draw && !known.plies)
            known = m_solver.measure(board, known, budget);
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
    Limits m_limits;
    std::stop_token m_stop;
    Solver m_solver;
    Minimax m_minimax{SearchProfile::strongest()};
    Rng m_random;
    Verdict m_verdict;
    /// Of the position after each move.
    std::map<Cell, Verdict> m_proofs;
    std::uint64_t m_nodes = 0;
};

} // namespace

void findBestLines(const Board& board, int count, const Limits& limits, const std::stop_token& stop,
                   const std::function<void(const BestLines&)>& report)
{
    constexpr std::uint64_t firstNodes = 2000;
    LineFinder finder(board, limits, stop);
    count = std::clamp(static_cast<int>(board.allowedCells().size()), 1, count);
    for (std::uint64_t nodes = firstNodes; nodes < Budget::anyNodes / 2; nodes += nodes / 2) {
        const BestLines found = finder.round(count, nodes);
        if (stop.stop_requested())
            return;
        report(found);
        const auto isProved = [](const BestLines::Line& line) {
            return line.value.value != Value::Unknown;
        };
        // A proved loss is the last word only if the position is lost.
        const bool isSettled = std::ranges::all_of(found.lines, isProved) && finder.isProved();
        if (isSettled || found.nodes >= limits.nodes.value_or(UINT64_MAX))
            return;
    }
}

} // namespace noughts
