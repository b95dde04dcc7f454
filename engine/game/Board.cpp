#include "engine/game/Board.h"

namespace noughts {

Board::Board(const Rules& rules) : m_rules(rules), m_marks(rules.cellCount(), Mark::None) {}

std::vector<Cell> Board::freeCells() const
{
    std::vector<Cell> cells;
    for (int index = 0; index < m_rules.cellCount(); ++index) {
        if (m_marks[index] == Mark::None)
            cells.push_back(m_rules.cellAt(index));
    }
    return cells;
}

std::optional<Run> Board::overline() const
{
    if (m_moves.empty())
        return std::nullopt;
    for (const Direction direction : lineDirections) {
        const Run run = runThrough(m_moves.back(), direction);
        if (run.length > m_rules.winLength() && !m_rules.wins(run.length))
            return run;
    }
    return std::nullopt;
}

std::optional<Refusal> Board::play(Cell cell)
{
    if (isOver())
        return Refusal::GameOver;
    if (!m_rules.contains(cell))
        return Refusal::OffBoard;
    if (at(cell) != Mark::None)
        return Refusal::Taken;

    const Mark mover = toMove();
    m_marks[m_rules.indexOf(cell)] = mover;
    m_moves.push_back(cell);

    for (const Direction direction : lineDirections) {
        if (const Run run = runThrough(cell, direction); m_rules.wins(run.length))
            m_outcome.lines.push_back(run);
    }
    if (!m_outcome.lines.empty())
        m_outcome.result = winFor(mover);
    else if (ply() == m_rules.cellCount())
        m_outcome.result = Result::Draw;
    return std::nullopt;
}

void Board::takeBack()
{
    m_marks[m_rules.indexOf(m_moves.back())] = Mark::None;
    m_moves.pop_back();
    m_outcome = {};
}

Run Board::runThrough(Cell cell, Direction direction) const
{
    const auto reach = [&](int sign) {
        for (int steps = 0;; ++steps) {
            const Cell next = stepped(cell, direction, sign * (steps + 1));
            if (!m_rules.contains(next) || at(next) != at(cell))
                return steps;
        }
    };
    const int behind = reach(-1);
    return {stepped(cell, direction, -behind), direction, behind + 1 + reach(1)};
}

} // namespace noughts
