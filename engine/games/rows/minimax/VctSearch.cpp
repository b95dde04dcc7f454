#include "engine/games/rows/minimax/VctSearch.h"

#include "engine/game/Hash.h"
#include "engine/games/rows/minimax/Selectivity.h"
#include "engine/search/RoughMath.h"

#include <algorithm>
#include <limits>

namespace noughts {
namespace {

/// An effort that outgrows a float comes to this too.
constexpr float hopeless = std::numeric_limits<float>::infinity();
/// So small that a block is always played before anything else is weighed.
constexpr float effortOfBlock = 1e-3F;
constexpr float weightOfDefence = 1.23F;
/// An attack is worked on until its effort is this many times the runner-up's, since going back and
/// forth between two is slow.
constexpr float patience = 2;

} // namespace

ForcedWin VctSearch::findWin(Budget& budget, std::uint64_t nodes, std::span<const Cell> excluded)
{
    // A node takes about 128 bytes, with its edges.
    const std::size_t capacity =
        std::bit_floor(std::clamp<std::size_t>(budget.memory() / 8 / 128, 1 << 8, 1 << 17));
    m_budget = &budget;
    m_attacker = m_board.toMove();
    m_slots.resize(2 * capacity);
    if (m_nodes.size() > capacity / 2 && find(keyFor(m_attacker, excluded)) == noNode) {
        m_nodes.clear();
        m_edges.clear();
    }

    const std::uint64_t nodesBefore = budget.nodes();
    const int root = nodeHere(excluded);
    const std::uint64_t owed = nodes - std::min<std::uint64_t>(nodes, m_nodes[root].nodesSpent);
    const std::uint64_t room = capacity - std::min(capacity, m_nodes.size());
    budget.within(1, std::min(owed, room), [&] { deepen(root, hopeless); });
    m_nodes[root].nodesSpent += static_cast<std::uint32_t>(budget.nodes() - nodesBefore);
    return m_nodes[root].proof;
}

ForcedWin VctSearch::knownWin(Mark attacker, std::span<const Cell> excluded) const
{
    const int index = find(keyFor(attacker, excluded));
    return index == noNode ? ForcedWin{} : m_nodes[index].proof;
}

std::uint64_t VctSearch::keyFor(Mark attacker, std::span<const Cell> excluded) const
{
    std::uint64_t key = m_board.key() + static_cast<std::uint64_t>(attacker);
    for (const Cell move : excluded)
        key = scrambled(scrambled(key + move.row) + move.column);
    return key;
}

int VctSearch::find(std::uint64_t key) const
{
    if (m_nodes.empty())
        return noNode;
    // A slot may be left from a graph that has been cleared.
    const int index = m_slots[key & (m_slots.size() - 1)];
    return index < std::ssize(m_nodes) && m_nodes[index].key == key ? index : noNode;
}

int VctSearch::nodeHere(std::span<const Cell> excluded)
{
    const std::uint64_t key = keyFor(m_attacker, excluded);
    if (const int known = find(key); known != noNode)
        return known;
    m_budget->spend();
    m_nodes.push_back(excluded.empty() ? expand() : expandWithout(excluded));
    m_nodes.back().key = key;
    return m_slots[key & (m_slots.size() - 1)] = static_cast<int>(m_nodes.size()) - 1;
}

VctSearch::Node VctSearch::expand()
{
    const Node failure{.effort = hopeless};
    if (const ForcedWin win = winOnSight(m_board))
        return isAttackersMove() ? Node{.proof = win} : failure;
    const bool isThreatened = listDefences(m_board, m_moves);
    if (isThreatened && m_moves.empty())
        return isAttackersMove() ? failure
                                 : Node{.proof = {noSpot, unstoppableThreat(m_board).plies}};

    const std::size_t firstEdge = m_edges.size();
    if (!m_board.spots(opponent(m_board.toMove()), Threat::Wins).isEmpty()) {
        for (const Spot block : m_moves)
            m_edges.push_back({block, effortOfBlock});
    } else if (isAttackersMove()) {
        if (const ForcedWin win = winByForcing(m_board, selectivity::forcingMoves, *m_budget))
            return {.proof = win};
        if (!isThreatened)
            m_board.listAllowed(m_board.activeSpots(), m_moves);
        addAttacks();
    } else if (isThreatened) {
        addDefences();
    }
    return withEdgesFrom(firstEdge);
}

VctSearch::Node VctSearch::expandWithout(std::span<const Cell> excluded)
{
    const std::size_t firstEdge = m_edges.size();
    if (m_board.spots(m_attacker, Threat::Wins).isEmpty()) {
        listMoves(m_board, m_moves);
        std::erase_if(
            m_moves, [&](Spot move) { return std::ranges::count(excluded, cellOfSpot(move)) > 0; });
        addAttacks();
    }
    return withEdgesFrom(firstEdge);
}

VctSearch::Node VctSearch::withEdgesFrom(std::size_t firstEdge) const
{
    // With none, the attacker has no threat to make, or the defender none to answer. Otherwise any
    // effort will do until deepen() has worked it out.
    const auto edgeCount = static_cast<int>(m_edges.size() - firstEdge);
    return {.effort = edgeCount == 0 ? hopeless : 1,
            .firstEdge = static_cast<int>(firstEdge),
            .edgeCount = edgeCount};
}

void VctSearch::addAttacks()
{
    const float counterplay = roughExp2(m_guide.ofCounterplay());
    for (const Spot move : m_moves) {
        if (m_board.makesThreat(m_attacker, move)) {
            const float weight = roughExp2(m_guide.ofAttack(move));
            m_edges.push_back({move, weight * counterplay, weight});
        }
    }
}

void VctSearch::addDefences()
{
    for (const Spot move : m_moves)
        m_edges.push_back({move, roughExp2(m_guide.ofDefence(move)), weightOfDefence});
}

void VctSearch::deepen(int index, float limit)
{
    // Nodes and edges move as the graph grows, so they are held by index.
    while (m_nodes[index].effort > 0 && m_nodes[index].effort < hopeless) {
        const Choice choice = choose(m_nodes[index], limit);
        Edge edge = m_edges[choice.edge];
        m_nodes[index].effort = choice.effort;
        if (choice.effort == 0)
            completeProof(m_nodes[index], edge);
        if (choice.effort == 0 || choice.effort == hopeless || choice.effort > limit ||
            m_budget->isExhausted())
            return;

        m_board.play(edge.move);
        const int child = edge.child == noNode ? nodeHere() : edge.child;
        // The extra outweighs rounding, so that the child does not come back as it went.
        deepen(child, 1.001F * choice.limit / edge.weight);
        m_board.undo();
        edge.effort = edge.weight * m_nodes[child].effort;
        edge.child = child;
        m_edges[choice.edge] = edge;
        if (edge.effort == hopeless && !isAttackersMove() && m_nodes[index].edgeCount > 1)
            m_guide.noteEscape(edge.move);
    }
}

VctSearch::Choice VctSearch::choose(const Node& node, float limit) const
{
    const int end = node.firstEdge + node.edgeCount;
    int chosen = node.firstEdge;
    if (isAttackersMove()) {
        float least = hopeless;
        float runnerUp = hopeless;
        for (int edge = node.firstEdge; edge < end; ++edge) {
            const float effort = m_edges[edge].effort;
            runnerUp = std::min(runnerUp, std::max(effort, least));
            chosen = effort < least ? edge : chosen;
            least = std::min(least, effort);
        }
        return {chosen, least, std::min(limit, patience * runnerUp)};
    }
    // Every defence must fail, and the hardest is the likeliest to show that one does not.
    float sum = 0;
    for (int edge = node.firstEdge; edge < end; ++edge) {
        sum += m_edges[edge].effort;
        chosen = m_edges[edge].effort > m_edges[chosen].effort ? edge : chosen;
    }
    return {chosen, sum, limit - sum + m_edges[chosen].effort};
}

void VctSearch::completeProof(Node& node, const Edge& chosen)
{
    const auto lineOf = [this](const Edge& edge) {
        return ForcedWin{edge.move, m_nodes[edge.child].proof.plies + 1};
    };
    if (isAttackersMove()) {
        node.proof = lineOf(chosen);
        m_guide.noteWin(chosen.move);
        return;
    }
    for (const Edge& edge : std::span(m_edges).subspan(node.firstEdge, node.edgeCount))
        node.proof = std::ranges::max(node.proof, lineOf(edge), {}, &ForcedWin::plies);
}

} // namespace noughts
