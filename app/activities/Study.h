#pragma once

#include "engine/records/TreeRecord.h"

#include <deque>

namespace noughts {

/// A tree that is being looked through and edited, and the place in it that is on show. Each edit
/// makes a new version, so an old one can be stored on another thread, or brought back.
class Study {
public:
    using Node = GameTree::Node;

    /// Whether moves added at the end of the game are a side line, or make the game longer.
    enum class AtTheEnd { SideLine, Extend };

    Study(std::shared_ptr<const TreeRecord> whole, Node place, AtTheEnd atTheEnd);

    const std::shared_ptr<const TreeRecord>& whole() const { return m_now.whole; }
    const GameTree& tree() const { return m_now.whole->tree; }
    /// The main line, without any side line at its end.
    const Record& game() const { return m_now.game; }
    /// A number that changes whenever nodes are added, removed or moved. No two studies share one.
    int shape() const { return m_shape; }

    /// The line on show, with its cursor.
    const Game& shown() const { return m_line.game; }
    Node place() const { return m_line.atCursor(); }
    bool isOnSideLine() const { return branchPoint() != place(); }
    /// The last node of the game on the way to the place.
    Node branchPoint() const;
    /// The illegal move at which the line on show stops, if the tree goes on with one.
    std::optional<IllegalMove> obstacle() const;

    void goTo(Node node);
    /// Along the line on show. Going back forgets which variations it took.
    void seek(int ply);
    /// Unlike seek(), it crosses a change of position.
    void stepForward();
    void returnToGame(int ply);
    /// Follows the move if the tree has it, and otherwise adds it. False for an illegal one.
    bool play(Cell cell);
    /// Adds the moves as far as they are legal, and stands before them.
    void branch(std::span<const Cell> moves);

    void promote();
    /// The place and all that follows it. Not at the root.
    void deleteLine();
    void setComment(const std::string& comment);
    /// An empty label removes the one that is there.
    void setLabel(Cell cell, const std::string& label);
    /// The size must be the same. Throws RecordError where both sides would have won at the start.
    void setRules(const Rules& rules);

    bool canUndo() const { return !m_earlier.empty(); }
    void undo();

private:
    struct Version {
        std::shared_ptr<const TreeRecord> whole;
        Record game{Game()};
        Node gameEnd = GameTree::root;
        /// Where it was left.
        Node place = GameTree::root;
    };

    /// `change` returns the node to show afterwards.
    void edit(const std::function<Node(TreeRecord&)>& change);
    void adoptMainLine();
    static int newShape();

    Version m_now;
    std::deque<Version> m_earlier;
    AtTheEnd m_atTheEnd;
    GameTree::Line m_line{Game()};
    int m_shape = newShape();
    /// The node whose comment is being typed: all of that is one edit.
    Node m_commented = GameTree::none;
};

} // namespace noughts
