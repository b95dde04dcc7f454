#pragma once

#include "engine/games/gravity/board/Position.h"
#include "engine/games/gravity/solver/Score.h"

namespace noughts::gravity {

/// Proves bounds without search, by a plan for the side that is not to move: the follower. It pairs
/// the free cells of each column from the top, and answers the lower of a pair with the upper. A
/// cell that is left over at the foot of a column is a base, and it answers a base with another.
/// These are Allis's rules claimeven, baseinverse and aftereven.
template <typename Size>
class FollowUp {
public:
    using Bits = typename Size::Bits;

    /// The most that the side to move can score, if the plan shows that to be below `target`.
    /// Otherwise Bounds::widest. Neither side may have a threat that can be played now.
    static int upperBound(const Grid<Size>& grid, const Position<Size>& position, int target)
    {
        if (position.freeCount % 2 == 0)
            return FollowUp(grid, position, grid.upperRows).boundBelow(target);
        // One cell is over. But a column is never filled above a threat of the follower's, so its
        // pairs may start from there.
        for (Bits threats = position.other.threats & ~grid.upperRows; threats;
             threats = withoutFirst(threats)) {
            const Bits upper = grid.upperRows ^ grid.column(grid.cellOf(threats).column);
            if (const int bound = FollowUp(grid, position, upper).boundBelow(target);
                bound < target)
                return bound;
        }
        return Bounds::widest;
    }

private:
    FollowUp(const Grid<Size>& grid, const Position<Size>& position, const Bits& upper)
        : m_grid(grid),
          m_position(position),
          m_bases(upper & grid.landings(position.free)),
          m_claimed(upper & position.free & ~m_bases),
          m_unreached(grid.upFrom(m_claimed & position.other.threats))
    {
    }

    int boundBelow(int target) const
    {
        if (target <= 0 && !m_grid.hasLine(m_position.other.marks | m_claimed))
            return Bounds::widest;
        if (!stopsEveryLine())
            return Bounds::widest;
        const int bound = -followersScore();
        return bound < target ? bound : Bounds::widest;
    }

    bool stopsEveryLine() const
    {
        const Bits reachable = m_position.own.marks | (m_position.free & ~m_claimed & ~m_unreached);
        Bits unpaired = m_bases;
        Bits lastPair{};
        for (const int step : m_grid.steps()) {
            for (Bits starts = m_grid.lineStarts(reachable, step); starts;
                 starts = withoutFirst(starts)) {
                const Bits line = m_grid.linesFrom(onlyFirst(starts), step);
                if (withoutFirst(line & lastPair))
                    continue;
                // The follower may have a line of its own by the time that this one is reached.
                if (m_grid.hasLine(m_position.other.marks | (m_claimed & m_grid.downFrom(line))))
                    continue;
                // Or else two of its bases can be made to answer each other.
                const Bits bases = line & unpaired;
                if (!withoutFirst(bases))
                    return false;
                lastPair = bases ^ withoutFirst(withoutFirst(bases));
                unpaired ^= lastPair;
            }
        }
        return true;
    }

    /// The least, by the cells that are still free when the plan completes a line.
    int followersScore() const
    {
        const Bits spared = m_unreached | (m_unreached >> 1 & m_grid.cells);
        const Bits elsewhere = m_claimed & ~m_grid.downFrom(m_unreached);
        int left = sizeOf(spared);
        if (m_grid.hasLine(m_position.other.marks | elsewhere)) {
            int row = m_grid.height - 1;
            for (Bits lower = elsewhere & ~(m_grid.floor << row);
                 m_grid.hasLine(m_position.other.marks | lower); lower &= ~(m_grid.floor << row))
                row -= 2;
            left += m_grid.height - row + 1;
        }
        return winWith(left - 1);
    }

    const Grid<Size>& m_grid;
    const Position<Size>& m_position;
    Bits m_bases;
    /// The upper cells of the pairs.
    Bits m_claimed;
    /// The follower's threats among those, and the cells above them.
    Bits m_unreached;
};

} // namespace noughts::gravity
