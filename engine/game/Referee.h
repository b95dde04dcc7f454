#pragma once

#include "engine/game/Outcome.h"
#include "engine/game/Symmetry.h"

namespace noughts {

class Board;
class Rules;

enum class Overline { Wins, DoesNotWin };

enum class Refusal {
    OffBoard,
    Taken,
    GameOver,
    OutOfTurn,
    /// Where marks fall: the cell beneath is free.
    Unsupported,
    /// A mark was dropped into a column that has no room.
    FullColumn,
    /// The cell is in a region that is won.
    ClosedRegion,
    /// The last move sent the player to another region.
    WrongRegion,
    // Only a game in play refuses these.
    NoPass,
    Forbidden,
    NotAChoice,
    OutsideSquare,
    /// The same fifth move, or its mirror image.
    AlreadyOffered,
    NotOffered,
    // Of a set-up.
    BothHaveWon,
    TooManyMarks,
    FloatingMark,
};

/// How a board is built, and so how it is drawn and pointed at.
enum class Layout {
    Grid,
    /// It stands upright, and a mark falls down its column.
    Columns,
    /// It is made of small boards, each a Region.
    Regions,
};

/// A small board within a large one. It is known by its centre.
struct Region {
    static constexpr int side = 3;

    Cell centre;
    /// Result::Draw where it is full and nobody has won it.
    Result result = Result::Open;
    /// Whether the next move may be made in it.
    bool isPlayable = false;

    static constexpr Cell centreOf(Cell cell)
    {
        return {cell.column / side * side + 1, cell.row / side * side + 1};
    }
    bool contains(Cell cell) const { return centreOf(cell) == centre; }
};

/// The rules of one game, on boards of any size. It has no state: a Board holds the position and
/// asks it. All that the general code knows of a game comes from here.
class Referee {
public:
    struct Traits {
        /// The game's word in game text. Plain k in a row has none. A form of another game has that
        /// game's word, a colon and its own.
        std::string_view name{};
        /// Another way in which people write that word.
        std::string_view otherSpelling{};
        /// What the name alone is played on.
        int usualWidth = 15;
        int usualHeight = 15;
        int usualWinLength = 5;
        /// The most that a size with no win length means.
        int longestUnstatedWin = 5;
        Layout layout = Layout::Grid;
        /// Whether it can be played with Overline::DoesNotWin.
        bool hasExactForm = false;
        bool hasFouls = false;
        /// Where players may pass: the marks and passes that must come first.
        std::optional<int> pliesBeforePass{};
        /// Whether a move can take a mark away. Positions can then come about again, and the third
        /// time is a draw.
        bool removesMarks = false;
        /// False where a game is usually ended by the loser's move.
        bool winnerMovesLast = true;
    };

    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    const Traits& traits() const { return m_traits; }

    /// Whether the game can be played on a board that is within the general limits.
    virtual bool fits(int /*width*/, int /*height*/, int /*winLength*/) const { return true; }
    /// The ways to turn a position that change nothing in the game. The identity comes first.
    virtual std::vector<Symmetry> symmetries(const Rules& rules) const = 0;
    /// Roughly how many positions there are, which tells what can be solved in full.
    virtual double positionCount(const Rules& rules) const;

    /// What is wrong with a board that has been set up, and has no moves yet.
    virtual std::optional<Refusal> checkSetup(const Board& /*board*/) const { return {}; }
    /// Why the side to move may not mark this free cell.
    virtual std::optional<Refusal> check(const Board& /*board*/, Cell /*cell*/) const { return {}; }
    /// The foul by which the side to move would lose on this free cell.
    virtual std::optional<Foul> foulAt(const Board& /*board*/, Cell /*cell*/) const { return {}; }
    /// Whether a side's next mark takes its oldest one off the board.
    virtual bool removesOldest(const Board& /*board*/, Mark /*side*/) const { return false; }
    /// What the mark on this cell decides. The board sees to full boards, passes and repetitions.
    virtual Outcome outcomeAt(const Board& board, Cell cell) const = 0;

    /// The small boards, row by row from the bottom left. Only Layout::Regions has any.
    virtual std::vector<Region> regions(const Board& /*board*/) const { return {}; }
    /// The centre of the one region in which the side to move must play. None where it may choose.
    virtual std::optional<Cell> dueRegion(const Board& /*board*/) const { return {}; }
    /// The centre of the region to which a mark on this cell sends the opponent, open or not.
    virtual std::optional<Cell> destinationOf(Cell /*cell*/) const { return {}; }

    /// The runs through a mark that are long enough to end the game, and yet do not.
    virtual std::vector<Run> failedRowsAt(const Board& /*board*/, Cell /*cell*/) const
    {
        return {};
    }
    /// Whether an open game must end in a draw, however it is played. False where that is unknown.
    virtual bool isDead(const Board& /*board*/) const { return false; }

protected:
    explicit constexpr Referee(const Traits& traits) : m_traits(traits) {}
    ~Referee() = default;

private:
    Traits m_traits;
};

/// That of k in a row, which rules mean unless they name another game.
const Referee& plainReferee();

} // namespace noughts
