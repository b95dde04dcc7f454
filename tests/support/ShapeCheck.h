#pragma once

#include "engine/coach/Review.h"
#include "engine/games/rows/RowRules.h"

// Checks the coach's names for shapes by playing marks before the referee, and in no other way.

namespace noughts::test {

class ShapeCheck {
public:
    explicit ShapeCheck(const Board& board) : m_rules(board.rules()), m_setup(board.position()) {}

    ShapeCheck with(Cell cell, Mark mark) const
    {
        ShapeCheck next = *this;
        next.m_setup.marks[cell] = mark;
        return next;
    }

    bool holds(const MarkRow& row) const
    {
        using enum MarkRow::Kind;
        const auto count = [&](Mark mark) {
            return std::ranges::count(row.span.cells(), mark,
                                      [this](Cell cell) { return at(cell); });
        };
        const auto lacks = m_rules.winLength() - count(row.mark);
        if (count(opponent(row.mark)) > 0)
            return false;
        switch (row.kind) {
        case Open:
            return row.span.length == m_rules.winLength();
        case OpenTwo:
            return lacks == 3 && growsToOpenFour(row, 2);
        case BrokenThree:
        case OpenThree:
            return lacks == 2 && count(Mark::None) == (row.kind == OpenThree ? 0 : 1) &&
                   growsToOpenFour(row, 1);
        case Four:
            return std::ranges::any_of(row.span.cells(),
                                       [&](Cell cell) { return wins(cell, row); });
        case OpenFour:
            return lacks == 1 && wins(row.span.first, row) && wins(row.span.last(), row);
        case Five:
            break;
        }
        return count(Mark::None) == 0 && RowRules(m_rules).runWins(Mark::X, row.span.length, false);
    }

    bool holds(const Formation& formation) const
    {
        using enum Formation::Kind;
        const auto fours = std::ranges::count_if(formation.rows, &MarkRow::isFour);
        const auto others = std::ssize(formation.rows) - fours;
        if (!std::ranges::all_of(formation.rows, [this](const MarkRow& row) { return holds(row); }))
            return false;
        switch (formation.kind) {
        case None:
            return formation.rows.empty();
        case DoubleThree:
            return fours == 0 && others >= 2;
        case FourThree:
            return fours == 1 && others >= 1;
        case DoubleFour:
            return fours >= 2;
        case ForcedFoul:
            return fours == 1 &&
                   std::ranges::any_of(formation.rows.front().span.cells(), [this](Cell cell) {
                       return boardFor(Mark::X).foulAt(cell).has_value();
                   });
        default:
            return formation.kind == Formation::of(formation.rows.at(0)).kind;
        }
    }

    bool holds(const MoveFacts& facts) const
    {
        return with(facts.move, facts.mover).holds(facts.made) && holds(facts.blocked);
    }

private:
    Mark at(Cell cell) const
    {
        const auto found = m_setup.marks.find(cell);
        return found == m_setup.marks.end() ? Mark::None : found->second;
    }

    Board boardFor(Mark mover) const { return {m_rules, {m_setup.marks, mover}}; }

    /// Whether a mark there wins along the row.
    bool wins(Cell cell, const MarkRow& row) const
    {
        Board board = boardFor(row.mark);
        return !board.play(cell) &&
               std::ranges::count(board.outcome().lines, row.span.direction, &Run::direction) > 0;
    }

    bool growsToOpenFour(const MarkRow& row, int marks) const
    {
        const int reach = m_rules.winLength() - 1;
        for (int step = -reach; step < row.span.length + reach; ++step) {
            const Cell cell = stepped(row.span.first, row.span.direction, step);
            if (!m_rules.contains(cell) || at(cell) != Mark::None)
                continue;
            const bool grows =
                marks == 0 ? wins(cell, row) &&
                                 wins(stepped(cell, row.span.direction, m_rules.winLength()), row)
                           : (marks > 1 || !boardFor(row.mark).foulAt(cell)) &&
                                 with(cell, row.mark).growsToOpenFour(row, marks - 1);
            if (grows)
                return true;
        }
        return false;
    }

    Rules m_rules;
    Setup m_setup;
};

/// Whether each move of a line does what is said of it, and its kind of win is true.
inline bool holds(const Continuation& line, Board board)
{
    for (const MoveFacts& move : line.moves) {
        const bool isWinners = move.mover == line.winner;
        if (!ShapeCheck(board).holds(move) || board.play(move.move) ||
            (isWinners && line.kind == WinKind::Fours && !move.made.hasFour()) ||
            (isWinners && line.kind == WinKind::Threats && !move.made.isThreat() &&
             !move.blocked.hasFour()))
            return false;
    }
    return line.winner == Mark::None || board.outcome().result == winFor(line.winner);
}

/// Whether the formation that a slip's fault names is there, or would be after the move meant.
inline bool isOnBoard(const ReviewedMove& slip, const Board& before)
{
    const Mark own = before.toMove();
    if (slip.missesWin())
        return ShapeCheck(before).with(*slip.better(), own).holds(slip.formation);
    const Board next = after(before, slip.move);
    if (slip.fault != ReviewedMove::Fault::AllowedDoubleThreat)
        return ShapeCheck(next).holds(slip.formation);
    return std::ranges::any_of(next.allowedCells(), [&](Cell cell) {
        return ShapeCheck(next).with(cell, opponent(own)).holds(slip.formation);
    });
}

} // namespace noughts::test
