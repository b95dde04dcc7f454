#include "engine/game/Transpositions.h"

#include "engine/game/Hash.h"
#include "engine/game/Turning.h"

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace noughts {
namespace {

int lineLengthOf(const Board& board)
{
    return static_cast<int>(board.setup().marks.size()) + board.ply();
}

/// The result counts too, since one order of the same stones can end in a foul.
std::uint64_t occurrenceKey(const Board& board, Symmetry symmetry = {})
{
    return board.key(symmetry) +
           scrambled(4 * lineLengthOf(board) + static_cast<int>(board.outcome().result));
}

/// Walks the lines that could lead to a position, or to one that is `spareMoves` after it.
class TranspositionWalk {
public:
    using Visit = std::function<void(const Board&, Occurrence)>;

    TranspositionWalk(const GameTree& tree, const Board& goal, int spareMoves)
        : m_tree(tree), m_goal(goal), m_spareMoves(spareMoves)
    {
    }

    void run(GameTree::Node start, const Visit& visit) const
    {
        const GameTree::Line line = m_tree.lineThrough(start, m_goal.rules());
        if (line.refused == start || line.atCursor() != start)
            return;
        for (const Symmetry symmetry : m_goal.rules().symmetries())
            walk(line.game.board(), {start, symmetry}, visit);
    }

private:
    /// Where marks vanish nothing can be ruled out, and this keeps a huge tree from stalling.
    static constexpr int mostSteps = 200'000;

    void walk(Board board, Occurrence start, const Visit& visit) const
    {
        visit(board, start);
        std::vector<int> spare{m_spareMoves};
        GameTree::Node parent = start.node;
        GameTree::Node node = m_tree.firstChild(parent);
        for (int step = 0; step < mostSteps; ++step) {
            if (node == GameTree::none ||
                lineLengthOf(board) >= lineLengthOf(m_goal) + m_spareMoves) {
                if (parent == start.node)
                    return;
                board.takeBack();
                spare.pop_back();
                node = m_tree.nextSibling(parent);
                parent = m_tree.parent(parent);
            } else if (const auto cost = costOf(node, board, start.symmetry);
                       cost && *cost <= spare.back() && !board.check(m_tree.move(node))) {
                board.explore(m_tree.move(node));
                spare.push_back(spare.back() - *cost);
                visit(board, {node, start.symmetry});
                parent = node;
                node = m_tree.firstChild(node);
            } else {
                node = m_tree.nextSibling(node);
            }
        }
    }

    /// The spare moves that a node's move takes. None where it cannot be on the way.
    std::optional<int> costOf(GameTree::Node node, const Board& board, Symmetry symmetry) const
    {
        const Cell move = m_tree.move(node);
        const Mark mover = m_tree.mover(node);
        if (mover != board.toMove() || (move != passMove && !board.rules().contains(move)))
            return std::nullopt;
        if (move == passMove || board.rules().traits().removesMarks)
            return 0;
        const Mark wanted = m_goal.at(board.rules().imageOf(move, symmetry));
        if (wanted == mover)
            return 0;
        const bool mayFollow = m_spareMoves > 1 || mover == m_goal.toMove();
        return wanted == Mark::None && mayFollow ? std::optional(1) : std::nullopt;
    }

    const GameTree& m_tree;
    const Board& m_goal;
    int m_spareMoves;
};

} // namespace

Transpositions transpositionsOf(const Board& board, const GameTree& tree, GameTree::Node start)
{
    std::vector<Cell> moves = board.legalCells();
    if (!board.isOver())
        moves.push_back(passMove);
    std::unordered_map<std::uint64_t, Cell> moveTo;
    Board next = board;
    for (const Cell move : moves) {
        next.explore(move);
        moveTo.emplace(occurrenceKey(next), move);
        next.takeBack();
    }
    Transpositions found;
    const std::uint64_t own = occurrenceKey(board);
    TranspositionWalk(tree, board, 1).run(start, [&](const Board& reached, Occurrence at) {
        const std::uint64_t key = occurrenceKey(reached, at.symmetry);
        if (key == own)
            found.here.push_back(at);
        else if (const auto move = moveTo.find(key); move != moveTo.end())
            found.next[move->second].push_back(at);
    });
    return found;
}

bool mayTranspose(const Board& board, const GameTree& tree, GameTree::Node start, int moves)
{
    const Rules& rules = board.rules();
    if (board.isOver() || rules.traits().removesMarks)
        return false;
    const std::array marks{std::pair{Mark::X, board.cellsOf(Mark::X)},
                           std::pair{Mark::O, board.cellsOf(Mark::O)}};
    bool isFound = false;
    TranspositionWalk(tree, board, moves).run(start, [&](const Board& reached, Occurrence at) {
        const auto hasAll = [&](const auto& side) {
            return std::ranges::all_of(side.second, [&](Cell cell) {
                return reached.at(rules.imageOf(cell, inverseOf(at.symmetry))) == side.first;
            });
        };
        isFound = isFound || (lineLengthOf(reached) > lineLengthOf(board) &&
                              std::ranges::all_of(marks, hasAll));
    });
    return isFound;
}

std::optional<KnownPosition> lastKnownPosition(const Board& board, const GameTree& tree,
                                               GameTree::Node start)
{
    std::unordered_map<std::uint64_t, int> plyOf{{occurrenceKey(board), board.ply()}};
    for (Board earlier = board; earlier.ply() > 0;) {
        earlier.takeBack();
        plyOf.emplace(occurrenceKey(earlier), earlier.ply());
    }
    std::optional<KnownPosition> last;
    std::pair bestRank{-1, false};
    TranspositionWalk(tree, board, 0).run(start, [&](const Board& reached, Occurrence at) {
        const auto ply = plyOf.find(occurrenceKey(reached, at.symmetry));
        if (ply == plyOf.end())
            return;
        const auto image = [&](Cell move) { return turned(move, board.rules(), at.symmetry); };
        const std::pair rank{
            ply->second,
            std::ranges::equal(reached.moves(), board.moves().first(ply->second), {}, image)};
        if (rank > bestRank) {
            bestRank = rank;
            last = KnownPosition{ply->second, at};
        }
    });
    return last;
}

} // namespace noughts
