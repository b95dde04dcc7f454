#pragma once

#include "engine/game/Board.h"

#include <algorithm>

namespace noughts {

inline constexpr int renjuWinLength = 5;

/// X wins only by exactly five, and loses by a Foul. Either side may pass.
const Referee& renjuReferee();
/// A row of exactly k with an enemy mark at both ends does not win.
const Referee& caroReferee();

inline Rules renjuRules()
{
    return Rules::usual(renjuReferee());
}

/// Whether the game is k in a row, renju or caro.
bool isRowGame(const Rules& rules);

/// The rules as the code in this folder needs them. It assumes that a row wins, that marks stay and
/// that a mark may go on any free cell, so it must never be given another game.
class RowRules : public Rules {
public:
    enum class Kind { Plain, Renju, Caro };

    /// No game is longer, even with a pass before each mark and a set-up spelled as moves.
    static constexpr int longestGame = 2 * maxCells + 4;

    /// Throws std::invalid_argument unless isRowGame().
    RowRules(const Rules& rules = {}); // NOLINT(google-explicit-constructor)
    /// For a referee, which may be asked by another game's what a row is.
    RowRules(const Rules& rules, Kind kind) : Rules(rules), m_kind(kind) {}

    bool isRenju() const { return m_kind == Kind::Renju; }
    /// As longestGame, on this board.
    int mostPlies() const { return 2 * cellCount() + 4; }

    bool overlineWins(Mark mark) const { return !isExact() && (!isRenju() || mark == Mark::O); }
    /// Whether a row can be stopped at its two ends: caro, on a board with room for that.
    bool endsCanBlock() const
    {
        return m_kind == Kind::Caro && winLength() + 2 <= std::max(width(), height());
    }
    /// `isFlanked`: the other side has a mark at both ends of the run.
    bool runWins(Mark mark, int runLength, bool isFlanked) const
    {
        if (runLength == winLength())
            return !isFlanked || !endsCanBlock();
        return runLength > winLength() && overlineWins(mark);
    }
    /// Whether a winning cell is stopped by a mark on it and no other way, and any mark is allowed.
    bool hasPlainThreats() const { return !isRenju() && !endsCanBlock(); }

private:
    Kind m_kind;
};

/// Moves that put a board's marks on an empty one, X first, with a pass wherever a side has none to
/// place. They end with the real moves, and are not refereed.
std::vector<Cell> movesFromEmpty(const Board& board);

} // namespace noughts
