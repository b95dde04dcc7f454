#include "engine/games/ultimate/UltimateGlance.h"

namespace noughts::ultimate {

bool canWinAtOnce(const Position& position)
{
    bool canWin = false;
    if (!position.isOver()) {
        position.forEachMove([&](Move move) {
            const Position next = position.after(move);
            canWin = canWin || (next.isOver() && next.result() < 0);
        });
    }
    return canWin;
}

std::vector<Cell> UltimateGlance::cellsEndingIn(int result) const
{
    std::vector<Cell> cells = board().allowedCells();
    std::erase_if(cells, [&](Cell cell) {
        const Position next = m_position.after(Move::at(cell));
        return !next.isOver() || next.result() != result;
    });
    return cells;
}

std::vector<Cell> UltimateGlance::blocks() const
{
    std::vector<Cell> safe = withoutLosses(board().allowedCells());
    const auto punished = std::erase_if(
        safe, [&](Cell cell) { return canWinAtOnce(m_position.after(Move::at(cell))); });
    return punished > 0 ? safe : std::vector<Cell>();
}

int UltimateGlance::appeal(Cell cell) const
{
    constexpr int plain = 60;
    const Move move = Move::at(cell);
    if (!m_position.allows(move))
        return 0;
    const int own = m_position.mover();
    const int other = 1 - own;
    const Position next = m_position.after(move);
    const auto isAmong = [&](Nine places) { return (places & only(move.place)) != 0; };
    int appeal = plain + 2 * static_cast<int>(std::ranges::count_if(rowsOfThree, isAmong));
    if (isAmong(m_position.capturesIn(move.board, own)))
        appeal += 2 * plain;
    else if (isAmong(m_position.capturesIn(move.board, other)))
        appeal += plain;
    else if (next.capturesIn(move.board, own) != m_position.capturesIn(move.board, own))
        appeal += plain / 2;
    if (next.due() == Position::anyBoard || next.capturesIn(next.due(), other) != 0)
        appeal -= plain / 2;
    return appeal;
}

} // namespace noughts::ultimate
