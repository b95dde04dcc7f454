#pragma once

#include "engine/games/ultimate/Position.h"

namespace noughts::ultimate {

/// Moves, kept with the highest rated first, and equal ones in the order of their adding.
class RatedMoves {
public:
    void add(Move move, int rating)
    {
        int at = m_count++;
        for (; at > 0 && m_ratings[at - 1] < rating; --at) {
            m_ratings[at] = m_ratings[at - 1];
            m_numbers[at] = m_numbers[at - 1];
        }
        m_ratings[at] = rating;
        m_numbers[at] = static_cast<std::uint8_t>(move.number());
    }

    int count() const { return m_count; }
    Move move(int rank) const { return Move::numbered(m_numbers[rank]); }
    int rating(int rank) const { return m_ratings[rank]; }

private:
    // A search makes one of these at each node, so what is past the count is left unset.
    std::array<int, Move::count> m_ratings;
    std::array<std::uint8_t, Move::count> m_numbers;
    int m_count = 0;
};

} // namespace noughts::ultimate
