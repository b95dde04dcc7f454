#include "engine/search/general/PositionGraph.h"

#include "engine/search/Progress.h"
#include "engine/search/general/Probe.h"

namespace noughts {
namespace {

// The first nodes stand for the ends of the game.
constexpr std::array endingValues{Value::Loss, Value::Draw, Value::Win};

} // namespace

PositionGraph::PositionGraph(PositionKeys keys, std::function<bool(const Board&)> isDrawn,
                             std::size_t mostPositions)
    : m_keys(std::move(keys)), m_isDrawn(std::move(isDrawn)), m_mostPositions(mostPositions)
{
    for (const Value value : endingValues)
        m_nodes.push_back({.value = value});
}

bool PositionGraph::cover(const Board& root, Budget& budget)
{
    if (!walk(budget) || !settle(budget))
        return false;
    if (m_ids.contains(m_keys.of(root)))
        return true;
    m_board = root;
    expand(idOf(root), budget);
    return walk(budget) && settle(budget);
}

Verdict PositionGraph::verdictOf(const Board& board) const
{
    const auto ending = endingOf(board);
    const Node& node = m_nodes[ending ? *ending : m_ids.at(m_keys.of(board))];
    return {node.value, std::nullopt, node.plies, node.plies};
}

Verdict PositionGraph::verdictWithMove(Board board) const
{
    const auto replyTo = [&](Cell move) {
        board.explore(move);
        const Verdict reply = verdictOf(board);
        const int progress = progressOf(board, reply);
        board.takeBack();
        return std::pair(reversed(reply.value), progress);
    };
    const Cell best = std::ranges::max(choicesOf(board), {}, replyTo);
    const auto [value, progress] = replyTo(best);
    if (value == Value::Draw)
        return {value, best};
    return {value, best, std::abs(progress) + 1, std::abs(progress) + 1};
}

std::optional<PositionGraph::Id> PositionGraph::endingOf(const Board& board) const
{
    const Mark winner = winnerOf(board.outcome().result);
    if (winner != Mark::None)
        return winner == board.toMove() ? 2 : 0;
    if (board.isOver() || m_keys.isDrawn(board) || (m_isDrawn && m_isDrawn(board)))
        return 1;
    return std::nullopt;
}

PositionGraph::Id PositionGraph::idOf(const Board& board)
{
    const auto [entry, isNew] =
        m_ids.try_emplace(m_keys.of(board), static_cast<Id>(m_nodes.size()));
    if (isNew)
        m_nodes.emplace_back();
    return entry->second;
}

void PositionGraph::expand(Id id, Budget& budget)
{
    const std::vector<Cell> moves = choicesOf(m_board);
    budget.spend(1 + moves.size() / 2);
    m_nodes[id].firstEdge = static_cast<std::uint32_t>(m_edges.size());
    m_nodes[id].edgeCount = static_cast<std::uint16_t>(moves.size());
    auto& untried = m_untried.emplace_back();
    for (const Cell move : moves) {
        m_board.explore(move);
        const std::size_t known = m_nodes.size();
        const auto ending = endingOf(m_board);
        m_edges.push_back(ending ? *ending : idOf(m_board));
        if (m_nodes.size() > known)
            untried.emplace_back(move, m_edges.back());
        m_board.takeBack();
    }
}

bool PositionGraph::walk(Budget& budget)
{
    while (!m_untried.empty()) {
        if (budget.isExhausted() || m_nodes.size() > m_mostPositions)
            return false;
        if (m_untried.back().empty()) {
            m_untried.pop_back();
            if (!m_untried.empty())
                m_board.takeBack();
            continue;
        }
        const auto [move, id] = m_untried.back().back();
        m_untried.back().pop_back();
        m_board.explore(move);
        expand(id, budget);
    }
    return true;
}

bool PositionGraph::settle(Budget& budget)
{
    constexpr Id looksPerNode = 32;
    if (m_settled == m_nodes.size())
        return true;
    // A value in n plies rests on one in n - 1, so a round past the longest finds nothing more.
    for (; m_round <= m_longest + 1; ++m_round, m_next = m_settled) {
        for (; m_next < m_nodes.size(); ++m_next) {
            if (m_next % looksPerNode == 0 && !budget.spend())
                return false;
            if (m_nodes[m_next].value == Value::Unknown && decide(m_nodes[m_next]))
                m_longest = std::max(m_longest, m_round);
        }
    }
    for (; m_settled < m_nodes.size(); ++m_settled) {
        if (m_nodes[m_settled].value == Value::Unknown)
            m_nodes[m_settled].value = Value::Draw;
    }
    m_next = m_settled;
    m_round = 1;
    return true;
}

bool PositionGraph::decide(Node& node) const
{
    const std::span edges = std::span(m_edges).subspan(node.firstEdge, node.edgeCount);
    const auto leavesThe = [this](Value value) {
        return [this, value](Id next) {
            return m_nodes[next].value == value && m_nodes[next].plies < m_round;
        };
    };
    if (std::ranges::any_of(edges, leavesThe(Value::Loss)))
        node.value = Value::Win;
    else if (std::ranges::all_of(edges, leavesThe(Value::Win)))
        node.value = Value::Loss;
    else
        return false;
    node.plies = static_cast<std::int16_t>(m_round);
    return true;
}

} // namespace noughts
