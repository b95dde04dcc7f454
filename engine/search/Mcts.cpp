#include "engine/search/Mcts.h"

#include "engine/search/Budget.h"
#include "engine/search/SearchMethods.h"
#include "engine/search/Simulation.h"

#include <cmath>

namespace noughts {
namespace {

constexpr double exploration = 0.7;
/// The tree holds only the most urgent moves: playouts are too few to rank a whole large board.
constexpr int mostChildren = 16;
/// 48 MiB of nodes. Playouts go on from the leaves once the tree is full.
constexpr std::size_t mostNodes = 2'000'000;
/// More playouts for each position that can arise change nothing.
constexpr double playoutsPerPosition = 2;

class UctTree {
public:
    UctTree(Simulation& simulation, Mark first, Rng& random)
        : m_simulation(simulation), m_first(first), m_random(random)
    {
        m_nodes.emplace_back();
        expand(0);
    }

    bool hasChoice() const { return m_nodes.front().childCount > 1; }

    /// Selection, expansion, one playout, and its result carried back to the root.
    void grow()
    {
        m_path.assign(1, 0);
        std::optional<Result> result;
        while (!result && m_nodes[m_path.back()].childCount > 0) {
            m_path.push_back(selectChild(m_nodes[m_path.back()]));
            result = m_simulation.play(m_nodes[m_path.back()].move);
        }
        if (!result && m_nodes[m_path.back()].visits > 0 && m_nodes.size() < mostNodes)
            expand(m_path.back());
        const Mark winner = winnerOf(result ? *result : m_simulation.playOut(m_random));

        m_simulation.rewind();
        Mark mover = opponent(m_first);
        for (const int index : m_path) {
            ++m_nodes[index].visits;
            m_nodes[index].points +=
                winner == Mark::None ? 0.5 : static_cast<double>(winner == mover);
            mover = opponent(mover);
        }
    }

    int mostVisitedMove() const
    {
        const auto children = std::span(m_nodes).subspan(1, m_nodes.front().childCount);
        return std::ranges::max_element(children, {}, &Node::visits)->move;
    }

private:
    struct Node {
        int move = -1;
        int firstChild = 0;
        int childCount = 0;
        int visits = 0;
        /// For the side that made the move: 1 a win, a half a draw.
        double points = 0;
    };

    void expand(int parent)
    {
        std::vector<int> moves = m_simulation.movesToTry(m_random);
        if (std::ssize(moves) > mostChildren)
            moves.erase(moves.begin() + mostChildren, moves.end());
        m_nodes[parent].firstChild = static_cast<int>(m_nodes.size());
        m_nodes[parent].childCount = static_cast<int>(moves.size());
        for (const int move : moves)
            m_nodes.push_back({move});
    }

    int selectChild(const Node& parent) const
    {
        const double logVisits = std::log(std::max(parent.visits, 1));
        const auto upperBound = [&](const Node& child) {
            if (child.visits == 0)
                return HUGE_VAL;
            return child.points / child.visits + exploration * std::sqrt(logVisits / child.visits);
        };
        const auto children = std::span(m_nodes).subspan(parent.firstChild, parent.childCount);
        return parent.firstChild +
               static_cast<int>(std::ranges::max_element(children, {}, upperBound) -
                                children.begin());
    }

    Simulation& m_simulation;
    Mark m_first;
    Rng& m_random;
    std::vector<Node> m_nodes;
    std::vector<int> m_path;
};

} // namespace

SearchResult Mcts::search(const Board& board, const Limits& limits, Rng& random,
                          std::stop_token stop)
{
    if (board.mustPass())
        return {passMove};
    Budget budget(limits, std::move(stop));
    const auto simulation = SearchMethods::of(board.rules()).simulationOf(board);
    UctTree tree(*simulation, board.toMove(), random);
    const double positions = board.rules().traits().removesMarks
                                 ? board.rules().referee().positionCount(board.rules())
                                 : std::pow(3, board.freeCount());
    const double enough = std::min(1e9, playoutsPerPosition * positions + 1000);
    while (tree.hasChoice() && static_cast<double>(budget.nodes()) < enough && budget.spend()) {
        tree.grow();
        budget.check();
    }
    return {board.rules().cellAt(tree.mostVisitedMove()), budget.nodes()};
}

} // namespace noughts
