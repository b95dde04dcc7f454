#include "engine/search/mcts/Mcts.h"

#include "engine/search/Budget.h"
#include "engine/search/lines/LinePosition.h"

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
    UctTree(LinePosition& position, Rng& random) : m_position(position), m_random(random)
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
            result = play(m_nodes[m_path.back()].move);
        }
        if (!result && m_nodes[m_path.back()].visits > 0 && m_nodes.size() < mostNodes)
            expand(m_path.back());
        const Mark winner = winnerOf(result ? *result : playOut());

        for (; !m_played.empty(); m_played.pop_back())
            m_position.undo(m_played.back());
        Mark mover = opponent(m_position.toMove());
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
        int move = LinePosition::noCell;
        int firstChild = 0;
        int childCount = 0;
        int visits = 0;
        /// For the side that made the move: 1 a win, a half a draw.
        double points = 0;
    };

    void expand(int parent)
    {
        std::vector<int> moves = m_position.forcedCells();
        if (moves.empty())
            moves = m_position.allowedCells();
        std::ranges::shuffle(moves, m_random);
        std::ranges::stable_sort(moves, std::greater{},
                                 [this](int cell) { return m_position.urgency(cell); });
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

    /// Plays a move, and gives the result where that settles the game.
    std::optional<Result> play(int move)
    {
        const Mark mover = m_position.toMove();
        if (m_position.prospects(mover, move).oneShort > 0)
            return winFor(mover);
        m_position.play(move);
        m_played.push_back(move);
        return m_position.isDead() ? std::optional(Result::Draw) : std::nullopt;
    }

    /// An allowed cell, or noCell. Taken cells leave the list too, but forbidden ones stay.
    int takeAny(std::vector<int>& cells)
    {
        for (int untried = static_cast<int>(cells.size()); untried > 0; --untried) {
            std::swap(cells[randomBelow(untried, m_random)], cells[untried - 1]);
            const int cell = cells[untried - 1];
            const bool isFree = m_position.at(cell) == Mark::None;
            if (isFree && !m_position.isAllowed(cell))
                continue;
            cells.erase(cells.begin() + untried - 1);
            if (isFree)
                return cell;
        }
        return LinePosition::noCell;
    }

    Result playOut()
    {
        std::vector<int> cells = m_position.freeCells();
        for (;;) {
            int move = m_position.winningCell(m_position.toMove());
            if (move == LinePosition::noCell) {
                move = m_position.winningCell(opponent(m_position.toMove()));
                if (move != LinePosition::noCell && !m_position.isAllowed(move))
                    return Result::OWins;
            }
            if (move == LinePosition::noCell)
                move = takeAny(cells);
            if (move == LinePosition::noCell)
                return Result::Draw;
            if (const auto result = play(move))
                return *result;
        }
    }

    LinePosition& m_position;
    Rng& m_random;
    std::vector<Node> m_nodes;
    std::vector<int> m_path;
    std::vector<int> m_played;
};

} // namespace

SearchResult Mcts::search(const Board& board, const Limits& limits, Rng& random,
                          std::stop_token stop)
{
    if (board.mustPass())
        return {passMove};
    Budget budget(limits, std::move(stop));
    LinePosition position(board);
    UctTree tree(position, random);
    const double enough =
        std::min(1e9, playoutsPerPosition * std::pow(3, position.freeCount()) + 1000);
    while (tree.hasChoice() && static_cast<double>(budget.nodes()) < enough && budget.spend()) {
        tree.grow();
        budget.check();
    }
    return {board.rules().cellAt(tree.mostVisitedMove()), budget.nodes()};
}

} // namespace noughts
