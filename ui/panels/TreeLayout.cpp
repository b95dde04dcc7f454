#include "ui/panels/TreeLayout.h"

#include <algorithm>

namespace noughts {
namespace {

/// Says which of a node's children are drawn.
class TreeFolding {
public:
    using Node = GameTree::Node;

    TreeFolding(const GameTree& tree, Node place) : m_tree(tree)
    {
        if (tree.size() <= mostUnfoldedNodes)
            return;
        for (Node node = place; node != GameTree::none; node = tree.parent(node))
            m_line.push_back(node);
        std::ranges::reverse(m_line);
        m_column = static_cast<int>(m_line.size()) - 1;
        for (Node node = tree.firstChild(place);
             node != GameTree::none && std::ssize(m_line) <= m_column + reach;
             node = tree.firstChild(node))
            m_line.push_back(node);
    }

    std::vector<Node> childrenOf(const TreeSpot& spot) const
    {
        if (m_line.empty())
            return m_tree.children(spot.node);
        if (spot.column + 1 >= std::ssize(m_line) || m_line[spot.column] != spot.node)
            return {};
        // A damaged file may have more replies than the board has cells.
        const int most = spot.column + reach < m_column ? 0 : Rules::maxCells + 1;
        std::vector<Node> children;
        for (Node child = m_tree.firstChild(spot.node);
             child != GameTree::none && std::ssize(children) < most;
             child = m_tree.nextSibling(child))
            children.push_back(child);
        if (const Node next = m_line[spot.column + 1]; std::ranges::count(children, next) == 0)
            children.push_back(next);
        return children;
    }

    bool leavesOut(Node node, const std::vector<Node>& drawn) const
    {
        if (drawn.empty())
            return m_tree.firstChild(node) != GameTree::none;
        return m_tree.firstChild(node) != drawn.front() ||
               m_tree.nextSibling(drawn.back()) != GameTree::none;
    }

private:
    /// In moves to either side of the place: more than the widest view shows.
    static constexpr int reach = 128;

    const GameTree& m_tree;
    /// The unfolded node of each column. Empty where all are unfolded.
    std::vector<Node> m_line;
    int m_column = 0;
};

TreeSpot spotAfter(const TreeSpot& parent, GameTree::Node node, const GameTree& tree)
{
    return {.node = node,
            .column = parent.column + 1,
            .parentRow = parent.row,
            .number = tree.mover(node) == Mark::None ? 0 : parent.number + 1};
}

} // namespace

/// Each line takes the highest row that is free in all its columns. The latest branches of a line
/// are placed first, so no two links cross.
std::vector<TreeSpot> layOutTree(const GameTree& tree, GameTree::Node place)
{
    const TreeFolding folding(tree, place);
    std::vector<TreeSpot> spots;
    std::vector<int> freeRows;
    for (std::vector<TreeSpot> starts(1); !starts.empty();) {
        const std::size_t first = spots.size();
        spots.push_back(starts.back());
        starts.pop_back();

        int row = 0;
        const std::size_t firstBranch = starts.size();
        for (std::size_t index = first; index < spots.size(); ++index) {
            const TreeSpot spot = spots[index];
            if (spot.column == std::ssize(freeRows))
                freeRows.push_back(0);
            row = std::max(row, freeRows[spot.column]);
            const std::vector<GameTree::Node> children = folding.childrenOf(spot);
            spots[index].isFolded = folding.leavesOut(spot.node, children);
            for (auto child = std::ssize(children) - 1; child >= 0; --child)
                (child == 0 ? spots : starts).push_back(spotAfter(spot, children[child], tree));
        }

        for (std::size_t index = first; index < spots.size(); ++index) {
            spots[index].row = row;
            if (index > first)
                spots[index].parentRow = row;
            freeRows[spots[index].column] = row + 1;
        }
        for (std::size_t index = firstBranch; index < starts.size(); ++index)
            starts[index].parentRow = row;
    }
    return spots;
}

} // namespace noughts
