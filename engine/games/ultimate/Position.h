#pragma once

#include "engine/game/Hash.h"
#include "engine/games/ultimate/Pattern.h"

namespace noughts::ultimate {

struct Move {
    std::uint8_t board = 0;
    std::uint8_t place = 0;

    static constexpr int count = placeCount * placeCount;

    static constexpr Move of(int board, int place)
    {
        return {static_cast<std::uint8_t>(board), static_cast<std::uint8_t>(place)};
    }
    static constexpr Move at(Cell cell) { return of(boardOf(cell), placeOf(cell)); }
    static constexpr Move numbered(int number)
    {
        return of(number / placeCount, number % placeCount);
    }
    constexpr Cell cell() const { return cellAt(board, place); }
    constexpr int number() const { return board * placeCount + place; }
    bool operator==(const Move&) const = default;
};

/// A game of Ultimate in bitboards, small enough to be copied for each move. Side 0 is X.
class Position {
public:
    /// What due() is where the mover may choose.
    static constexpr int anyBoard = placeCount;

    explicit Position(const Board& board);

    int mover() const { return m_mover; }
    int due() const { return m_due; }
    bool countsBoards() const { return m_countsBoards; }
    Nine won(int side) const { return m_won[side]; }
    Nine open() const { return m_open; }
    Nine playable() const { return m_due == anyBoard ? m_open : only(m_due); }
    /// None in a closed board.
    Nine freeIn(int board) const { return allNine & ~(m_marks[0][board] | m_marks[1][board]); }
    /// The free places on which a side would win a board.
    Nine capturesIn(int board, int side) const
    {
        return completing(m_marks[side][board]) & freeIn(board);
    }
    Pattern pattern(int board, int viewer) const
    {
        return patternOf(m_marks[viewer][board], m_marks[1 - viewer][board]);
    }
    /// The free cells of the open boards. The game has no more plies than that.
    int room() const { return m_room; }
    std::uint64_t key() const
    {
        return scrambled(m_marksKey + 4 * m_due + 2 * m_mover + static_cast<int>(m_countsBoards));
    }

    bool isOver() const { return m_open == 0 || hasRow(m_won[1 - m_mover]); }
    /// Of a game that is over: 1 if the side to move has won, -1 if it has lost, and else 0.
    int result() const;
    /// The open boards with which a side would have a row of boards.
    Nine decisiveFor(int side) const { return completing(m_won[side]) & m_open; }
    /// A move that makes a row of boards. The game must not be over.
    std::optional<Move> moveToRow() const
    {
        for (Nine boards = decisiveFor(m_mover) & playable(); boards != 0; boards &= boards - 1) {
            const int board = std::countr_zero(boards);
            if (const Nine places = capturesIn(board, m_mover); places != 0)
                return Move::of(board, std::countr_zero(places));
        }
        return std::nullopt;
    }

    template <typename Visit>
    void forEachMove(Visit visit) const
    {
        forEachPlace(playable(), [&](int board) {
            forEachPlace(freeIn(board), [&](int place) { visit(Move::of(board, place)); });
        });
    }
    bool allows(Move move) const
    {
        return (playable() & only(move.board)) != 0 && (freeIn(move.board) & only(move.place)) != 0;
    }

    /// The move must be allowed.
    Position after(Move move) const
    {
        Position next = *this;
        next.m_marksKey -= keyOf(move.board);
        next.m_marks[m_mover][move.board] |= only(move.place);
        --next.m_room;
        if (hasRow(next.m_marks[m_mover][move.board]) || next.freeIn(move.board) == 0)
            next.close(move.board);
        next.m_marksKey += next.keyOf(move.board);
        next.m_mover = 1 - m_mover;
        next.m_due = (next.m_open & only(move.place)) != 0 ? move.place : anyBoard;
        return next;
    }

private:
    std::uint64_t keyOf(int board) const
    {
        static constexpr std::array<std::uint64_t, placeCount> factors = [] {
            std::array<std::uint64_t, placeCount> odd{};
            for (int each = 0; each < placeCount; ++each)
                odd[each] = scrambled(each) | 1;
            return odd;
        }();
        return factors[board] * pattern(board, 0);
    }
    /// The board must be won or full.
    void close(int board);

    std::array<std::array<Nine, placeCount>, 2> m_marks{};
    std::array<Nine, 2> m_won{};
    Nine m_open = allNine;
    std::uint8_t m_due = anyBoard;
    std::uint8_t m_mover = 0;
    std::uint8_t m_room = 0;
    bool m_countsBoards = false;
    std::uint64_t m_marksKey = 0;
};

} // namespace noughts::ultimate
