#include "ui/panels/TreeModel.h"

#include "ui/words/SideWords.h"

namespace noughts {

void TreeModel::setTree(std::shared_ptr<const GameTree> tree, bool hasSameShape)
{
    if (hasSameShape) {
        m_tree = std::move(tree);
        return;
    }
    beginResetModel();
    m_tree = std::move(tree);
    m_lists.clear();
    m_rows.clear();
    endResetModel();
}

QModelIndex TreeModel::indexOf(Node node) const
{
    std::vector<Node> owners;
    for (Node each = node; each != GameTree::none && !m_rows.contains(each); each = owners.back())
        owners.push_back(ownerOf(each));
    for (; !owners.empty(); owners.pop_back())
        listUnder(owners.back());
    const auto found = m_rows.find(node);
    return found == m_rows.end() ? QModelIndex()
                                 : createIndex(found->second.row, 0, static_cast<quintptr>(node));
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(
        row, column,
        static_cast<quintptr>(listUnder(parent.isValid() ? nodeOf(parent) : GameTree::none)[row]));
}

QModelIndex TreeModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(ownerOf(nodeOf(child))) : QModelIndex();
}

bool TreeModel::hasChildren(const QModelIndex& parent) const
{
    return !parent.isValid() || firstUnder(nodeOf(parent)) != GameTree::none;
}

int TreeModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(listUnder(parent.isValid() ? nodeOf(parent) : GameTree::none).size());
}

QVariant TreeModel::data(const QModelIndex& index, int role) const
{
    constexpr int shownOfLabel = 20;
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const Node node = nodeOf(index);
    const GameTree::Notes& notes = m_tree->notes(node);
    const Cell move = m_tree->move(node);
    QStringList parts;
    if (m_tree->mover(node) == Mark::None) {
        parts << (notes.change ? tr("Set-up") : tr("Starting position"));
    } else {
        const QString cell =
            move == passMove
                ? tr("pass")
                : QString::fromStdString(notes.written.empty() ? cellName(move) : notes.written);
        parts << QString("%1. %2 %3")
                     .arg(m_rows.at(node).number)
                     .arg(SideWords::name(m_tree->mover(node), m_rules), cell);
        const auto& labels = m_tree->notes(m_tree->parent(node)).labels;
        if (const auto label = labels.find(move); label != labels.end())
            parts << QString::fromStdString(label->second).left(shownOfLabel);
    }
    if (!notes.comment.empty())
        parts << QStringLiteral("…");
    return parts.join("  ");
}

bool TreeModel::beginsVariation(Node node) const
{
    return node != GameTree::root && m_tree->firstChild(m_tree->parent(node)) != node;
}

TreeModel::Node TreeModel::ownerOf(Node node) const
{
    if (beginsVariation(node))
        return m_tree->firstChild(m_tree->parent(node));
    Node above = m_tree->parent(node);
    while (above != GameTree::none && !beginsVariation(above))
        above = m_tree->parent(above);
    return above;
}

TreeModel::Node TreeModel::firstUnder(Node owner) const
{
    if (owner == GameTree::none)
        return GameTree::root;
    return beginsVariation(owner) ? m_tree->firstChild(owner) : m_tree->nextSibling(owner);
}

const std::vector<TreeModel::Node>& TreeModel::listUnder(Node owner) const
{
    // More than any legal line has moves, or any position replies.
    constexpr int mostRows = 2 * Rules::maxPlies;
    const auto [entry, isNew] = m_lists.try_emplace(owner);
    std::vector<Node>& list = entry->second;
    const bool isLine = owner == GameTree::none || beginsVariation(owner);
    for (Node node = firstUnder(owner);
         isNew && node != GameTree::none && std::ssize(list) < mostRows;
         node = isLine ? m_tree->firstChild(node) : m_tree->nextSibling(node)) {
        const auto before = m_rows.find(m_tree->parent(node));
        const bool isNumbered = m_tree->mover(node) != Mark::None && before != m_rows.end();
        const int number = isNumbered ? before->second.number + 1 : 0;
        m_rows[node] = {static_cast<int>(list.size()), number};
        list.push_back(node);
    }
    return list;
}

} // namespace noughts
