#include "engine/games/ultimate/Position.h"

#include "engine/games/ultimate/Ultimate.h"

namespace noughts::ultimate {

Position::Position(const Board& board)
    : m_mover(static_cast<std::uint8_t>(board.toMove())),
      m_countsBoards(&board.rules().referee() == &majorityReferee())
{
    for (int small = 0; small < placeCount; ++small) {
        const auto [x, o] = marksIn(board, small);
        m_marks[0][small] = x;
        m_marks[1][small] = o;
        m_room += countOf(freeIn(small));
        if (hasRow(x) || hasRow(o) || freeIn(small) == 0)
            close(small);
        m_marksKey += keyOf(small);
    }
    if (const auto due = board.dueRegion())
        m_due = static_cast<std::uint8_t>(boardOf(*due));
}

void Position::close(int board)
{
    m_room -= countOf(freeIn(board));
    m_open &= ~only(board);
    Nine ofX = marksOfDraw;
    for (const int side : {0, 1}) {
        if (hasRow(m_marks[side][board])) {
            m_won[side] |= only(board);
            ofX = side == 0 ? allNine : 0;
        }
    }
    m_marks[0][board] = ofX;
    m_marks[1][board] = allNine & ~ofX;
}

int Position::result() const
{
    if (hasRow(m_won[1 - m_mover]))
        return -1;
    const int lead = countOf(m_won[m_mover]) - countOf(m_won[1 - m_mover]);
    return m_countsBoards ? std::clamp(lead, -1, 1) : 0;
}

} // namespace noughts::ultimate
