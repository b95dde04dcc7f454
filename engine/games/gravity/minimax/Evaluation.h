#pragma once

#include "engine/games/gravity/board/CellLines.h"
#include "engine/games/gravity/board/Position.h"

// An estimate for the side to move, on the scale of Opinion::score. It has two parts: the open
// lines, which a search keeps up to date, and the threats.

namespace noughts::gravity {

/// Of an open line that has a mark, by its free cells. Three stands for more too.
inline constexpr std::array worthOfOpenLine{0, 28, 20, 6};

/// What a move adds to the worth of the lines, for the side that makes it.
template <typename Size>
int gainInLines(const CellLines<Size>& lines, const Position<Size>& position,
                const typename Size::Bits& move)
{
    int gain = 0;
    for (const auto& line : lines.through(move)) {
        const bool hasOwn = static_cast<bool>(line & position.own.marks);
        const bool hasOthers = static_cast<bool>(line & position.other.marks);
        const int before = worthOfOpenLine[countUpToThree(line & position.free)];
        if (!hasOthers)
            gain += worthOfOpenLine[countUpToThree(line & (position.free ^ move))] -
                    (hasOwn ? before : 0);
        else if (!hasOwn)
            gain += before;
    }
    return gain;
}

template <typename Size>
int worthOfLines(const Grid<Size>& grid, const CellLines<Size>& lines,
                 const Position<Size>& position)
{
    int worth = 0;
    for (auto marks = grid.cells & ~position.free; marks; marks = withoutFirst(marks)) {
        const auto mark = onlyFirst(marks);
        for (const auto& line : lines.through(mark)) {
            // A line is counted at its first mark.
            if (onlyFirst(line & ~position.free) == mark)
                worth +=
                    ((line & position.other.marks ? 0 : 1) - (line & position.own.marks ? 0 : 1)) *
                    worthOfOpenLine[countUpToThree(line & position.free)];
        }
    }
    return worth;
}

/// A threat counts most on a row that will fall to its owner, and not at all above one of the other
/// side's that does.
template <typename Size>
int worthOfThreats(const Grid<Size>& grid, const Position<Size>& position)
{
    using Bits = typename Size::Bits;
    constexpr int onOwnRow = 190;
    constexpr int onOtherRow = 50;
    constexpr int stacked = 300;
    const auto worthOf = [&](Bits threats, const Bits& others, const Bits& ownRows) {
        threats &= ~grid.upFrom(others & ~ownRows) & ~(others << 1);
        const Bits good = threats & ownRows;
        return onOwnRow * sizeOf(good & ~(grid.upFrom(good) << 1)) +
               onOtherRow * sizeOf(threats & ~ownRows) + (threats & threats >> 1 ? stacked : 0);
    };
    const Bits ownRows = position.ownRows(grid);
    return worthOf(position.own.threats, position.other.threats, ownRows) -
           worthOf(position.other.threats, position.own.threats, ~ownRows);
}

} // namespace noughts::gravity
