#pragma once

#include "engine/game/Outcome.h"
#include "engine/game/Rules.h"
#include "engine/game/Setup.h"

#include <span>

namespace noughts {

enum class Refusal {
    OffBoard,
    Taken,
    GameOver,
    OutOfTurn,
    // Only a game in play refuses these.
    NoPass,
    Forbidden,
    NotAChoice,
    OutsideSquare,
    /// The same fifth move, or its mirror image.
    AlreadyOffered,
    NotOffered,
    /// Of a set-up.
    BothHaveWon,
};

/// A position reached by legal moves from a set-up, and the referee of the next one.
class Board {
public:
    explicit Board(const Rules& rules = {});
    /// The set-up must pass checkSetup().
    Board(const Rules& rules, Setup setup);

    static std::optional<Refusal> checkSetup(const Rules& rules, const Setup& setup);

    const Rules& rules() const { return m_rules; }
    /// The cell must be on the board.
    Mark at(Cell cell) const { return m_marks[m_rules.indexOf(cell)]; }
    /// A pass is among them as passMove.
    std::span<const Cell> moves() const { return m_moves; }
    int ply() const { return static_cast<int>(m_moves.size()); }
    const Setup& setup() const { return m_setup; }
    /// The position as it stands now, with no history.
    Setup position() const;
    /// Moves that put these marks on an empty board, X first, with a pass wherever a side has none
    /// to place. They end with the real moves, and are not refereed.
    std::vector<Cell> movesFromEmpty() const;
    /// Who makes the move after this many.
    Mark moverAfter(int ply) const { return ply % 2 == 0 ? m_setup.turn : opponent(m_setup.turn); }
    Mark toMove() const { return moverAfter(ply()); }
    const Outcome& outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome.result != Result::Open; }
    std::vector<Cell> freeCells() const;
    int freeCount() const { return m_freeCount; }
    int markCount() const { return m_rules.cellCount() - m_freeCount; }
    /// Whether a player may choose to pass: in renju, after three moves or marks of a set-up. A
    /// record can hold a pass anywhere, under any rule.
    bool mayPass() const
    {
        return m_rules.isRenju() && !isOver() && std::ssize(m_setup.marks) + ply() >= 3;
    }
    bool mayDrawByPassing() const { return mayPass() && followsPass(); }
    /// Whether the last move was a pass, so that another would draw the game.
    bool followsPass() const { return !m_moves.empty() && m_moves.back() == passMove; }

    /// The foul that the side to move would commit on this cell, which may be any.
    std::optional<Foul> foulAt(Cell cell) const;
    std::vector<Cell> forbiddenCells() const;
    /// The free cells that are not forbidden. In renju there may be none.
    std::vector<Cell> allowedCells() const;
    /// Whether every free cell is forbidden.
    bool mustPass() const;

    /// A run through the last move that is too long to win, under "exactly k".
    std::optional<Run> overline() const;
    /// A run through the last move that would win, but for the marks at its ends.
    std::optional<Run> blockedRow() const;

    /// Why play() would refuse the move.
    std::optional<Refusal> check(Cell cell) const;
    /// Places the next mark or passes, or says why not and changes nothing. A foul is played, and
    /// loses. Two passes in a row draw.
    [[nodiscard]] std::optional<Refusal> play(Cell cell);
    /// Takes back the last move. There must be one.
    void takeBack();

    bool operator==(const Board&) const = default;

private:
    Run runThrough(Cell cell, Direction direction) const;
    bool wins(const Run& run) const;
    /// A run through the last move that fails to win, and is too long or else is not.
    std::optional<Run> failedRow(bool isTooLong) const;

    Rules m_rules;
    Setup m_setup;
    std::vector<Mark> m_marks;
    std::vector<Cell> m_moves;
    int m_freeCount;
    Outcome m_outcome;
};

} // namespace noughts
