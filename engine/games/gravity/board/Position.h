#pragma once

#include "engine/game/Board.h"
#include "engine/games/gravity/board/Grid.h"

namespace noughts::gravity {

/// A position as the side to move sees it. How it came about does not matter.
template <typename Size>
struct Position {
    using Bits = typename Size::Bits;

    struct Side {
        Bits marks;
        /// The free cells on which it would win, whether or not they can be played yet.
        Bits threats;
        /// The cells of the lines that it can still complete.
        Bits room;
    };

    Side own;
    Side other;
    Bits free;
    int freeCount;

    static Position of(const Grid<Size>& grid, const Board& board)
    {
        const auto marksOf = [&](Mark side) {
            Bits marks{};
            for (const Cell cell : board.cellsOf(side))
                marks |= grid.bitOf(cell);
            return marks;
        };
        const Bits movers = marksOf(board.toMove());
        const Bits others = marksOf(opponent(board.toMove()));
        const Bits empty = grid.cells & ~(movers | others);
        const auto sideOf = [&](const Bits& marks) {
            return Side{marks, grid.completions(marks) & empty, grid.linesWithin(marks | empty)};
        };
        return {sideOf(movers), sideOf(others), empty, board.freeCount()};
    }

    /// The move must not win.
    Position after(const Grid<Size>& grid, const Bits& move) const
    {
        const Bits left = free ^ move;
        const Bits marks = own.marks | move;
        return {{other.marks, other.threats & left, grid.linesWithin(other.marks | left)},
                {marks, grid.completions(marks) & left, own.room},
                left,
                freeCount - 1};
    }

    /// The rows that fall to the side to move if every column fills by turns.
    Bits ownRows(const Grid<Size>& grid) const
    {
        return freeCount % 2 == 1 ? grid.upperRows : ~grid.upperRows;
    }

    Bits wins(const Grid<Size>& grid) const { return grid.landings(free) & own.threats; }

    /// The moves after which the other side cannot win at once. The side to move has no wins().
    Bits safeMoves(const Grid<Size>& grid) const
    {
        Bits moves = grid.landings(free);
        if (const Bits blocks = moves & other.threats)
            moves = withoutFirst(blocks) ? Bits{} : blocks;
        return moves & ~(other.threats >> 1);
    }

    /// A hash of all that can still matter: the free cells and the open lines. So positions that
    /// differ only in whose marks are buried share it, and early ones of small boards share it with
    /// their mirror images.
    std::uint64_t key(const Grid<Size>& grid) const
    {
        constexpr int mostMarksToMirror = 12;
        const auto keyOf = [](const Bits& empty, const Bits& movers, const Bits& others) {
            return hashed(hashed(hashed(0, empty), movers), others);
        };
        const std::uint64_t plain = keyOf(free, own.room, other.room);
        if (wordsIn<Bits> > 1 || grid.width * grid.height - freeCount > mostMarksToMirror)
            return plain;
        const std::uint64_t image =
            keyOf(grid.mirrored(free), grid.mirrored(own.room), grid.mirrored(other.room));
        return plain == image ? plain : plain ^ image;
    }
};

} // namespace noughts::gravity
