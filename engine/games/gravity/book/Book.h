#pragma once

#include "engine/game/Board.h"
#include "engine/games/gravity/solver/Score.h"

#include <string_view>
#include <unordered_map>

namespace noughts {

/// The bytes of book.txt.
std::span<const std::uint8_t> builtInGravityBook();

} // namespace noughts

namespace noughts::gravity {

/// What the solver has proved of the first moves on 7x6. Its text has a line for each position,
/// such as "dd 1 19 d": the columns played or "-", the bounds of the score, and the column of a
/// move that scores the lower one. Of two lines for one position, the later gives the move.
class Book {
public:
    /// No position with more marks is in any book.
    static constexpr int mostMarks = 12;

    /// Null where it cannot have the position. It is read when it is first needed.
    static const Book* builtInFor(const Board& board);
    static Rules rules();
    /// The board's moves must be from the usual start.
    static std::string lineFor(const Board& board, const Bounds& bounds, Cell move);

    /// Adds the lines of a text. Throws std::invalid_argument at one that it cannot read.
    void read(std::string_view text);

    // These need a board of rules().

    Bounds boundsOf(const Board& board) const;
    /// The move of the position's line and, if that is as good, its mirror image. Or none.
    std::vector<Cell> movesIn(const Board& board) const;

private:
    struct Entry {
        Bounds bounds{};
        /// The key of the position after the move. None where this one has no line of its own.
        std::optional<std::uint64_t> next{};
    };

    bool readLine(std::string_view line);

    std::unordered_map<std::uint64_t, Entry> m_entries;
};

} // namespace noughts::gravity
