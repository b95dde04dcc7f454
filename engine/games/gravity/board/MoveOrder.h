#pragma once

#include "engine/games/gravity/board/CellLines.h"
#include "engine/games/gravity/board/Position.h"

#include <climits>

namespace noughts::gravity {

/// Guesses which move will settle a search soonest. The weights were tuned for the fewest nodes on
/// 7x6.
template <typename Size>
class MoveOrder {
public:
    using Bits = typename Size::Bits;

    explicit MoveOrder(const Grid<Size>& grid) : m_lines(grid) {}

    const CellLines<Size>& lines() const { return m_lines; }

    /// More is better. `threats` are the mover's after the move.
    int rate(const Grid<Size>& grid, const Position<Size>& position, const Bits& move,
             const Bits& threats) const
    {
        // By the free cells that the line has besides.
        static constexpr std::array ofOwnLine{0, 5, 26, 5};
        static constexpr std::array ofOthersLine{0, 12, 10, 9};
        constexpr int ofRow = 6;
        int rating = ofRow * grid.cellOf(move).row + rateThreats(grid, position, move, threats) +
                     m_history[position.freeCount % 2][firstOf(move)] / historyUnit;
        for (const Bits& line : m_lines.through(move)) {
            const int free = countUpToThree(line & (position.free ^ move));
            rating += (line & position.other.marks ? 0 : 1) * ofOwnLine[free] +
                      (line & position.own.marks ? 0 : 1) * ofOthersLine[free];
        }
        return rating;
    }

    /// Notes that a move settled a search after this many others had failed to, or with -1 that it
    /// was one of those.
    void learn(const Position<Size>& position, const Bits& move, int failures)
    {
        constexpr int mostHistory = 90 * historyUnit;
        constexpr int memory = 256;
        int& history = m_history[position.freeCount % 2][firstOf(move)];
        history += (failures * mostHistory - std::abs(failures) * history) / memory;
    }

private:
    static constexpr int historyUnit = 64;

    static int rateThreats(const Grid<Size>& grid, const Position<Size>& position, const Bits& move,
                           Bits threats)
    {
        constexpr int onOwnRow = 90;
        constexpr int onOtherRow = 35;
        constexpr int forcing = 120;
        constexpr int forcingOnTop = 70;
        constexpr int soonDue = 30;
        constexpr int stacked = 20;
        constexpr int wasted = -100;
        threats &= ~(position.other.threats << 1);
        if (!threats)
            return 0;
        const Bits landings = grid.landings(position.free ^ move);
        const Bits ownRows = position.ownRows(grid);
        const Bits onTop = move << 1;
        const auto ifAny = [](const Bits& cells, int weight) { return cells ? weight : 0; };
        return onOwnRow * countUpToThree(threats & ~landings & ownRows) +
               onOtherRow * countUpToThree(threats & ~landings & ~ownRows) +
               ifAny(threats & landings & ~onTop, forcing) + ifAny(threats & onTop, forcingOnTop) +
               ifAny(threats & landings << 1, soonDue) + ifAny(threats & threats >> 1, stacked) +
               ifAny(position.own.threats & onTop, wasted);
    }

    CellLines<Size> m_lines;
    std::array<std::array<int, sizeof(Bits) * CHAR_BIT>, 2> m_history{};
};

/// Puts an item among those before it, which are in order of falling rating.
template <typename Item, typename Rating>
void insertByRating(Item* first, Item* place, Rating rating)
{
    const Item item = *place;
    for (; place != first && rating(place[-1]) < rating(item); --place)
        *place = place[-1];
    *place = item;
}

} // namespace noughts::gravity
