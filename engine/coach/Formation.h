#pragma once

#include "engine/game/Board.h"

// What a side has built, in the words of five in a row. For another length, a four lacks one mark
// and a three lacks two.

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

/// What a mark on a free cell would make. Whether renju allows it is not asked.
Formation formationAt(const Board& board, Cell cell, Mark mark);

/// The threes and fours that a side has, the strongest first.
std::vector<MarkRow> threatsOf(const Board& board, Mark mark);

/// What the side that is not to move could have made with this move, were it allowed there.
Formation deniedBy(const Board& board, Cell move);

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
};

/// The move must be legal.
MoveFacts factsOf(const Board& board, Cell move);

} // namespace noughts
