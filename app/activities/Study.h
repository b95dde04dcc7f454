#pragma once

#include "engine/game/Transpositions.h"
#include "engine/records/TreeRecord.h"

#include <deque>

namespace noughts {

/// A tree that is being looked through and edited, and the place in it that is on show. Each edit
/// makes a new version, so an old one can be stored on another thread, or brought back.
///
/// The view may be turned, and the moves on show may have reached the place in another order than
/// the tree's. All cells that go in or come out are those of shown(), except within the tree
/// itself.
///
/// Moves can also be tried. They stand in tree() until they are left or lead into another line, and
/// an edit makes them part of the study.
class Study {
public:
    using Node = GameTree::Node;

    /// Whether moves added at the end of the game are a side line, or make the game longer.
    enum class AtTheEnd { SideLine, Extend };

    Study(std::shared_ptr<const TreeRecord> whole, Node place, AtTheEnd atTheEnd);

    const std::shared_ptr<const TreeRecord>& whole() const { return m_now.whole; }
    const GameTree& tree() const { return m_now.whole->tree; }
    /// The same, without the moves that are being tried.
    const std::shared_ptr<const TreeRecord>& kept() const
    {
        return m_trial ? m_trial->before.whole : m_now.whole;
    }
    /// The last node of kept() on the way to the place.
    Node keptPlace() const { return m_trial ? m_trial->before.place : place(); }
    bool isTrying() const { return m_trial.has_value(); }
    /// The main line, without any side line at its end.
    const Record& game() const { return m_now.game; }
    /// A number that changes whenever nodes are added, removed or moved. No two studies share one.
    int shape() const { return m_shape; }

    /// The line on show, with its cursor.
    const Game& shown() const { return m_shown; }
    /// The same as the tree has it.
    const Game& inTree() const { return m_line.game; }
    /// Takes the tree's cells to those on show.
    Symmetry view() const { return m_view; }
    /// Whether a move on the way here has led into another line.
    bool hasTransposed() const { return !m_crossings.empty(); }
    Node place() const { return m_line.atCursor(); }
    bool isOnSideLine() const { return branchPoint() != place(); }
    /// The last node of the game on the way to the place.
    Node branchPoint() const;
    /// The illegal move at which the line on show stops, if the tree goes on with one.
    std::optional<IllegalMove> obstacle() const;

    /// That of the place, with the cells that it names turned.
    std::string comment() const;
    /// Where kept() has the position on show, and those that are a move away.
    const Transpositions& transpositions() const;
    /// The last position of a board's history that kept() has.
    std::optional<KnownPosition> find(const Board& board) const;

    void turnView(Symmetry symmetry);
    void goTo(Node node);
    /// Sets the view as well.
    void goTo(Occurrence occurrence);
    /// Along the line on show. Going back forgets which variations it took.
    void seek(int ply);
    /// Unlike seek(), it crosses a change of position.
    void stepForward();
    void returnToGame(int ply);
    /// Follows the move if the tree has it, and otherwise adds it. False for an illegal one.
    bool play(Cell cell);
    /// Plays a move that leads to a position which the tree has elsewhere, in any order or image,
    /// and goes on there. Stepping back retraces the moves as they were played. False, with nothing
    /// done, where there is no better line than the one on show.
    bool transpose(Cell cell);
    /// Tries a new move after which a few more could transpose. False, with nothing done, for any
    /// other.
    bool tryOut(Cell cell);
    /// Adds the moves on show to the line in which they began. It must have transposed, or be
    /// trying.
    void addOwnOrder();
    /// Adds the moves as far as they are legal, and stands before them.
    void branch(std::span<const Cell> moves);

    void promote();
    /// The place and all that follows it. Not at the root.
    void deleteLine();
    /// Takes a tree that has all of this one's nodes, and more.
    void grow(TreeRecord grown);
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

    /// Where the moves on show left one line for another.
    struct Crossing {
        /// That of the position at `from`.
        int ply = 0;
        Occurrence from;
        /// The ply at which they joined the other line.
        int arrival = 0;
    };

    struct Trial {
        Version before;
        /// That of its place. The moves on show after it are only tried.
        int ply = 0;
    };

    struct Search {
        Board board;
        Node start;
        int shape;
        Transpositions found;
    };

    /// The line on show is left for the caller to set.
    void edit(const std::function<void(TreeRecord&)>& change);
    /// Keeps the moves on show up to a ply, and goes on from there by the line through a node.
    void goOnThrough(Node node, int ply);
    /// The move must be legal, and new.
    void addTried(Cell cell);
    /// Takes the tried moves out of the tree, but not off the board.
    void endTrial();
    Cell toTree(Cell shownCell) const;
    void adoptMainLine();
    static int newShape();

    Version m_now;
    std::deque<Version> m_earlier;
    std::optional<Trial> m_trial;
    AtTheEnd m_atTheEnd;
    GameTree::Line m_line{Game()};
    Game m_shown = Game();
    Symmetry m_view;
    std::vector<Crossing> m_crossings;
    mutable std::optional<Search> m_lastSearch;
    int m_shape = newShape();
    /// The node whose comment is being typed: all of that is one edit.
    Node m_commented = GameTree::none;
};

} // namespace noughts
