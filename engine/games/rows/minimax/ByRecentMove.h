#pragma once

#include "engine/games/rows/patterns/PatternBoard.h"

namespace noughts {

/// For each side to move, an item for each last move and one for each move before that.
template <typename Item>
class ByRecentMove {
public:
    explicit ByRecentMove(Item first = {}) { m_items.fill(first); }

    /// That of the move made `age` plies ago, 1 or 2.
    Item& at(const PatternBoard& board, int age) { return m_items[indexOf(board, age)]; }
    Item at(const PatternBoard& board, int age) const { return m_items[indexOf(board, age)]; }

private:
    /// With a place for noSpot.
    static constexpr std::size_t places = spotCount + 1;

    static std::size_t indexOf(const PatternBoard& board, int age)
    {
        return places * (2 * (age - 1) + static_cast<int>(board.toMove())) + board.recentMove(age) +
               1;
    }

    std::array<Item, 4 * places> m_items;
};

} // namespace noughts
