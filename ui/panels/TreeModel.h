#pragma once

#include "engine/game/GameTree.h"
#include "engine/game/Rules.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace noughts {

/// A GameTree as an outline, worked out only as far as it is unfolded. A line runs down the rows.
/// Under a move are the moves that could take its place, and under each of those its own line.
class TreeModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    using Node = GameTree::Node;
    using QAbstractItemModel::QAbstractItemModel;

    /// With the same shape, only the notes differ from those of the last tree.
    void setTree(std::shared_ptr<const GameTree> tree, bool hasSameShape);
    /// The names of the sides follow them.
    void setRules(const Rules& rules) { m_rules = rules; }
    static Node nodeOf(const QModelIndex& index) { return static_cast<Node>(index.internalId()); }
    QModelIndex indexOf(Node node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    bool hasChildren(const QModelIndex& parent) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        int row = 0;
        /// Of the move, since the last change of position.
        int number = 0;
    };

    bool beginsVariation(Node node) const;
    /// The node under which it is listed, or none at the top.
    Node ownerOf(Node node) const;
    Node firstUnder(Node owner) const;
    const std::vector<Node>& listUnder(Node owner) const;

    std::shared_ptr<const GameTree> m_tree = std::make_shared<GameTree>();
    Rules m_rules;
    mutable std::unordered_map<Node, std::vector<Node>> m_lists;
    mutable std::unordered_map<Node, Row> m_rows;
};

} // namespace noughts
