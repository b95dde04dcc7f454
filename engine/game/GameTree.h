#pragma once

#include "engine/game/Game.h"

#include <memory>

namespace noughts {

/// Moves with their variations and notes. It has no rules: a line is refereed when it is asked for,
/// so a tree of any size is read quickly, and loses nothing when the rules change. Nothing here
/// recurses.
class GameTree {
public:
    using Node = std::int32_t;
    static constexpr Node root = 0;
    static constexpr Node none = -1;

    struct Notes {
        std::string comment{};
        std::map<Cell, std::string> labels{};
        /// What a node without a move does to the position.
        std::optional<Setup> change{};
        /// A file's other properties, as SGF. A semicolon begins a further node without a move.
        std::string otherProperties{};
        /// A move that is no cell, as the file has it.
        std::string written{};

        bool operator==(const Notes&) const = default;
    };

    /// The moves through one node, from the last change of position before it to the next.
    struct Line {
        Game game;
        /// The node of each ply, from 0.
        std::vector<Node> nodes{};
        /// The node that the referee stopped at, and why.
        Node refused = none;
        Refusal refusal = Refusal::OffBoard;

        Node atCursor() const { return nodes[game.cursor()]; }
    };

    GameTree() = default;
    /// One line, whatever the cursor.
    explicit GameTree(const Game& game);

    /// The nodes that have ever been added, those that were removed too.
    int size() const { return static_cast<int>(m_nodes.size()); }
    Node parent(Node node) const { return m_nodes[node].parent; }
    /// The main line goes on by it.
    Node firstChild(Node node) const { return m_nodes[node].firstChild; }
    Node nextSibling(Node node) const { return m_nodes[node].nextSibling; }
    Node previousSibling(Node node) const;
    std::vector<Node> children(Node node) const;
    Node childWith(Node node, Cell move) const;
    /// Where the first children lead.
    Node endOfLine(Node node) const;
    /// The next one, depth first, or none after the last.
    Node following(Node node) const;
    /// The ends of the lines through a node.
    int leafCount(Node top = root) const;

    Cell move(Node node) const { return m_nodes[node].move; }
    /// Mark::None at the root, and where the position is changed.
    Mark mover(Node node) const { return m_nodes[node].mover; }
    const Notes& notes(Node node) const;
    /// Copies of the tree share their notes until this is called.
    Notes& editNotes(Node node);

    /// As the last child.
    Node add(Node parent, Cell move, Mark mover);
    Node addChange(Node parent, Setup change);
    /// With all that follows it. Not for the root.
    void remove(Node node);
    /// Makes the main line pass through it.
    void promote(Node node);

    /// The cursor is at the node or, if the referee stops before it, at the end.
    Line lineThrough(Node node, const Rules& rules) const;

private:
    struct Entry {
        Cell move{};
        Mark mover = Mark::None;
        Node parent = none;
        Node firstChild = none;
        Node lastChild = none;
        Node nextSibling = none;
        std::shared_ptr<Notes> notes{};
    };

    bool extend(Line& line, Node node) const;

    std::vector<Entry> m_nodes{Entry{}};
};

} // namespace noughts
