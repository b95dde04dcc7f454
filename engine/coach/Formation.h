#pragma once

#include "engine/game/Board.h"

// What a side has built, in the words of five in a row. For another length or another game, a four
// wins with one more mark, and a three with two.

namespace noughts {

/// One side's marks along one line.
struct MarkRow {
    enum class Kind {
        /// A line that can still be completed, and threatens nothing yet.
        Open,
        /// One more mark makes it a three.
        OpenTwo,
        /// One more mark makes a three an open four. A broken one has a gap.
        BrokenThree,
        OpenThree,
        Four,
        /// It wins at either end, and no one mark stops both.
        OpenFour,
        Five,
    };

    Kind kind = Kind::Open;
    Mark mark = Mark::X;
    /// From its first mark to its last. That of a four takes in the cells that complete it.
    Run span;

    bool isFour() const { return kind >= Kind::Four; }
    bool operator==(const MarkRow&) const = default;
};

/// What one mark makes, in all four directions together.
struct Formation {
    /// The weakest first.
    enum class Kind {
        None,
        OpenTwo,
        BrokenThree,
        OpenThree,
        Four,
        DoubleThree,
        FourThree,
        DoubleFour,
        OpenFour,
        /// Where marks fall: a winning cell, and another on top of it.
        StackedFours,
        /// Whatever the reply, it wins with the next move.
        Unstoppable,
        /// A four of O's that X is forbidden to block.
        ForcedFoul,
        Five,
    };

    Kind kind = Kind::None;
    /// Those that give it its name.
    std::vector<MarkRow> rows{};

    /// The formation that is this row alone.
    static Formation of(const MarkRow& row);

    bool isThreat() const { return kind >= Kind::BrokenThree; }
    bool hasFour() const { return kind == Kind::Four || kind >= Kind::FourThree; }
    /// Whether one block is not enough.
    bool isDouble() const { return kind >= Kind::DoubleThree; }
};

/// What a move does to the small boards, in a game that has them.
struct RegionFacts {
    enum class Deed {
        None,
        /// It makes a new cell with which the mover would win the board.
        Threatens,
        /// It takes a cell with which the other side would have won the board.
        Blocks,
        Wins,
    };

    Deed deed = Deed::None;
    bool endsGame = false;
    /// Whether the game is won or lost by the count of boards, with no row of them.
    bool decidesByCount = false;
    /// The centre of the board to which it sends the other side. None for a free choice.
    std::optional<Cell> destination{};
    /// A reply that wins the game, where MoveFacts::isTooLate says so, and else one that wins a
    /// board.
    std::optional<Cell> bestReply{};
};

/// What a move does at once.
struct MoveFacts {
    Cell move;
    Mark mover = Mark::X;
    Formation made{};
    /// The other side's strongest threat that it ends.
    Formation blocked{};
    bool isFoul = false;
    /// The other side can win at once, so that no threat of the mover's counts.
    bool isTooLate = false;
    /// It ends the game in the other side's favour, and is no foul.
    bool losesAtOnce = false;
    /// Its threat runs through this mark of the other side's, which is the next to vanish.
    std::optional<Cell> awaited{};
    /// Where marks fall: the cell on top of the move, if the other side can now win there.
    std::optional<Cell> opened{};
    /// Where marks fall: a cell on which the move sets up a win, and that cannot be played yet.
    std::optional<Cell> laterWin{};
    std::optional<RegionFacts> regions{};
};

/// What the side to move would make with a legal move.
Formation madeBy(const Board& board, Cell move);
/// What the other side could have made with this move, were it allowed there.
Formation deniedBy(const Board& board, Cell move);
/// The move must be legal.
MoveFacts factsOf(const Board& board, Cell move);

/// Whether players of this game speak of fours and threes.
bool namesShapes(const Rules& rules);

} // namespace noughts
