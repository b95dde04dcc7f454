#pragma once

#include "engine/game/Rules.h"
#include "engine/games/gravity/board/WideBits.h"

#include <memory>

namespace noughts::gravity {

/// The size of a board whose cells are bits: column by column from the bottom left, with a spare
/// bit above each column so that no line runs on into the next.
template <typename BitsType>
struct AnySize {
    using Bits = BitsType;

    int width;
    int height;
    int winLength;
    Bits floor{};
    Bits firstColumn{};
    Bits cells{};
    /// The top row, and every second one below it.
    Bits upperRows{};

    constexpr AnySize(int columns, int rows, int length)
        : width(columns), height(rows), winLength(length)
    {
        for (int column = 0; column < width; ++column)
            floor |= Bits(1) << column * (height + 1);
        for (int row = 0; row < height; ++row) {
            firstColumn |= Bits(1) << row;
            cells |= floor << row;
            if ((height - row) % 2 == 1)
                upperRows |= floor << row;
        }
    }
    explicit AnySize(const Rules& rules) : AnySize(rules.width(), rules.height(), rules.winLength())
    {
    }
};

/// The same for 7x6:4, as constants for the compiler to fold.
struct UsualSize {
    using Bits = CellSet;

    static constexpr int width = 7;
    static constexpr int height = 6;
    static constexpr int winLength = 4;
    static constexpr Bits floor = AnySize<Bits>(width, height, winLength).floor;
    static constexpr Bits firstColumn = AnySize<Bits>(width, height, winLength).firstColumn;
    static constexpr Bits cells = AnySize<Bits>(width, height, winLength).cells;
    static constexpr Bits upperRows = AnySize<Bits>(width, height, winLength).upperRows;

    explicit UsualSize(const Rules& /*rules*/) {}

    static bool fits(const Rules& rules)
    {
        return rules.width() == width && rules.height() == height && rules.winLength() == winLength;
    }
};

/// The geometry of a board, on sets of its cells. A line is as many cells in a row as win, and a
/// step is the distance in bits from one of them to the next.
template <typename Size>
struct Grid : Size {
    using Bits = typename Size::Bits;
    using Size::cells, Size::floor, Size::height, Size::width, Size::winLength;

    explicit Grid(const Rules& rules) : Size(rules) {}

    int stride() const { return height + 1; }
    /// Across, along the two diagonals, and up.
    std::array<int, 4> steps() const { return {stride(), stride() + 1, stride() - 1, 1}; }

    int indexOf(Cell cell) const { return cell.column * stride() + cell.row; }
    Bits bitOf(Cell cell) const { return Bits(1) << indexOf(cell); }
    /// The first cell of a set that is not empty.
    Cell cellOf(const Bits& set) const
    {
        return {firstOf(set) / stride(), firstOf(set) % stride()};
    }
    Bits column(int index) const { return Size::firstColumn << index * stride(); }

    /// The lowest free cell of each column.
    Bits landings(const Bits& free) const { return free & ~(free << 1); }

    /// The cells, and all those above them.
    Bits upFrom(Bits set) const
    {
        Bits open = cells;
        for (int reach = 1; reach < height; reach *= 2) {
            set |= open & set << reach;
            open &= open << reach;
        }
        return set;
    }

    /// The cells, and all those below them.
    Bits downFrom(Bits set) const
    {
        Bits open = cells;
        for (int reach = 1; reach < height; reach *= 2) {
            set |= open & set >> reach;
            open &= open >> reach;
        }
        return set;
    }

    Bits mirrored(const Bits& set) const
    {
        Bits image{};
        for (int index = 0; index < width; ++index)
            image = image << stride() | (set >> index * stride() & Size::firstColumn);
        return image;
    }

    /// The first cell of each line of this step that lies within a set.
    Bits lineStarts(Bits set, int step) const
    {
        set &= set >> step;
        for (int length = 2; length + 1 < winLength; length += 2)
            set &= set >> 2 * step;
        return winLength % 2 == 0 ? set : set & set >> step;
    }

    /// The cells of the lines that start on these.
    Bits linesFrom(Bits starts, int step) const
    {
        starts |= starts << step;
        for (int length = 2; length + 1 < winLength; length += 2)
            starts |= starts << 2 * step;
        return winLength % 2 == 0 ? starts : starts | starts << step;
    }

    /// The cells of all the lines that lie within a set.
    Bits linesWithin(const Bits& set) const
    {
        const auto along = [&](int step) { return linesFrom(lineStarts(set, step), step); };
        return along(stride()) | along(stride() + 1) | along(stride() - 1) | along(1);
    }

    bool hasLine(const Bits& set) const
    {
        return static_cast<bool>(lineStarts(set, stride()) | lineStarts(set, stride() + 1) |
                                 lineStarts(set, stride() - 1) | lineStarts(set, 1));
    }

    /// The bits, free or not, that would complete a line of these marks.
    Bits completions(const Bits& marks) const
    {
        Bits onTop = marks << 1;
        for (int length = 2; length < winLength; ++length)
            onTop = (onTop & marks) << 1;
        return onTop | completionsAlong(marks, stride()) | completionsAlong(marks, stride() + 1) |
               completionsAlong(marks, stride() - 1);
    }

private:
    Bits completionsAlong(const Bits& marks, int step) const
    {
        // The bits that have so many marks in a row before them.
        std::array<Bits, Rules::maxSide> before;
        before[0] = ~Bits{};
#pragma GCC unroll 4
        for (int count = 1; count < winLength; ++count)
            before[count] = (before[count - 1] & marks) << step;
        Bits found = before[winLength - 1];
        Bits beyond = ~Bits{};
#pragma GCC unroll 4
        for (int count = 1; count < winLength; ++count) {
            beyond = (beyond & marks) >> step;
            found |= beyond & before[winLength - 1 - count];
        }
        return found;
    }
};

/// Makes a Made<Size> from the rules and the arguments, with the quickest Size that holds the
/// board.
template <typename Base, template <typename> class Made, typename... Arguments>
std::unique_ptr<Base> makeForSize(const Rules& rules, Arguments&&... arguments)
{
    using Middling = WideBits<2>;
    using Large = WideBits<4>;
    using Largest = WideBits<Rules::maxSide*(Rules::maxSide + 1) / cellSetCapacity + 1>;
    const auto make = [&]<typename Size>() {
        return std::make_unique<Made<Size>>(rules, std::forward<Arguments>(arguments)...);
    };
    const int bits = rules.width() * (rules.height() + 1);
    if (UsualSize::fits(rules))
        return make.template operator()<UsualSize>();
    if (bits <= cellSetCapacity)
        return make.template operator()<AnySize<CellSet>>();
    if (bits <= Middling::capacity)
        return make.template operator()<AnySize<Middling>>();
    if (bits <= Large::capacity)
        return make.template operator()<AnySize<Large>>();
    return make.template operator()<AnySize<Largest>>();
}

} // namespace noughts::gravity
