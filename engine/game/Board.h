#pragma once

#include "engine/game/Outcome.h"
#include "engine/game/Rules.h"

#include <span>

namespace noughts {

enum class Refusal { OffBoard, Taken, GameOver, OutOfTurn };

/// A position reached by legal moves, and the referee of the next one.
class Board {
public:
    explicit Board(const Rules& rules = {});

    const Rules& rules() const { return m_rules; }
    /// The cell must be on the board.
    Mark at(Cell cell) const { return m_marks[m_rules.indexOf(cell)]; }
    std::span<const Cell> moves() const { return m_moves; }
    int ply() const { return static_cast<int>(m_moves.size()); }
    Mark toMove() const { return moverAfter(ply()); }
    const Outcome& outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome.result != Result::Open; }
    std::vector<Cell> freeCells() const;

    /// A run through the last move that is too long to win, under "exactly k".
    std::optional<Run> overline() const;

    /// Places the next mark, or says why not and changes nothing.
    [[nodiscard]] std::optional<Refusal> play(Cell cell);
    /// Removes the last mark. There must be one.
    void takeBack();

    bool operator==(const Board&) const = default;

private:
    Run runThrough(Cell cell, Direction direction) const;

    Rules m_rules;
    std::vector<Mark> m_marks;
    std::vector<Cell> m_moves;
    Outcome m_outcome;
};

} // namespace noughts
