#pragma once

#include "engine/game/Rules.h"
#include "engine/game/Setup.h"

#include <span>

namespace noughts {

/// A position reached by legal moves from a set-up. It asks its game's Referee what is allowed,
/// what a move changes and how the game ends.
class Board {
public:
    /// A position that comes about this often is a draw.
    static constexpr int drawingRepetitions = 3;

    explicit Board(const Rules& rules = {});
    /// The set-up must pass checkSetup().
    Board(const Rules& rules, Setup setup);

    static std::optional<Refusal> checkSetup(const Rules& rules, const Setup& setup);

    const Rules& rules() const { return m_rules; }
    /// The cell must be on the board.
    Mark at(Cell cell) const { return m_marks[m_rules.indexOf(cell)]; }
    /// Indexed as Rules::indexOf has it.
    std::span<const Mark> marks() const { return m_marks; }
    /// A side's marks, the oldest first.
    std::span<const Cell> cellsOf(Mark side) const;
    /// The mark that a side's next move takes off the board, if it takes any.
    std::optional<Cell> nextToVanish(Mark side) const;
    std::optional<Cell> nextToVanish() const { return nextToVanish(toMove()); }
    /// Where a mark ends up that is aimed at a cell: there, or where marks fall, on the lowest free
    /// cell of that column. In a full column it is the top one.
    Cell landingOf(Cell aim) const;
    /// As the Referee's functions of the same names.
    std::vector<Region> regions() const { return m_rules.referee().regions(*this); }
    std::optional<Cell> dueRegion() const { return m_rules.referee().dueRegion(*this); }
    /// The unbroken row of equal marks through a cell.
    Run runThrough(Cell cell, Direction direction) const;
    int freeCount() const { return m_freeCount; }
    int markCount() const { return m_rules.cellCount() - m_freeCount; }

    /// A pass is among them as passMove.
    std::span<const Cell> moves() const { return m_moves; }
    int ply() const { return static_cast<int>(m_moves.size()); }
    const Setup& setup() const { return m_setup; }
    /// The position as it stands now, with no history.
    Setup position() const;
    /// Who makes the move after this many.
    Mark moverAfter(int ply) const { return ply % 2 == 0 ? m_setup.turn : opponent(m_setup.turn); }
    Mark toMove() const { return moverAfter(ply()); }

    /// A hash of the marks, the side to move, the region that is due and, where marks vanish, their
    /// ages.
    std::uint64_t key(Symmetry symmetry = {}) const;
    /// The least key under these symmetries, which is the same for all images of a position.
    std::uint64_t canonicalKey(std::span<const Symmetry> symmetries) const;
    /// In a game that removes marks, the key of each position so far, this one last. Else empty.
    std::span<const std::uint64_t> pastKeys() const { return m_keys; }
    /// How often this position has come about, this time included.
    int repetitions() const;

    const Outcome& outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome.result != Result::Open; }
    /// Whether the game was ended by a line of the loser's.
    bool hasLosingLine() const
    {
        return !m_rules.traits().winnerMovesLast && !m_outcome.lines.empty();
    }
    /// Whether the game is not over, yet must end in a draw however it is played.
    bool isDead() const { return !isOver() && m_rules.referee().isDead(*this); }
    /// A run through the last move that is too long to win, under "exactly k".
    std::optional<Run> overline() const;
    /// A run through the last move that would win, but for the marks at its ends.
    std::optional<Run> blockedRow() const;

    std::vector<Cell> freeCells() const;
    /// Those that play() accepts, fouls too.
    std::vector<Cell> legalCells() const;
    /// The legal cells that are no fouls. Even in an open game there may be none.
    std::vector<Cell> allowedCells() const;
    std::vector<Cell> forbiddenCells() const;
    /// The foul that the side to move would commit on this cell, which may be any.
    std::optional<Foul> foulAt(Cell cell) const;

    /// Whether a player may choose to pass. A record can hold a pass anywhere, in any game.
    bool mayPass() const;
    /// Whether every free cell is forbidden.
    bool mustPass() const;
    bool mayDrawByPassing() const { return mayPass() && followsPass(); }
    /// Whether the last move was a pass, so that another would draw the game.
    bool followsPass() const { return !m_moves.empty() && m_moves.back() == passMove; }

    /// Why play() would refuse the move.
    std::optional<Refusal> check(Cell cell) const;
    /// Places the next mark or passes, or says why not and changes nothing. A foul is played, and
    /// loses. Two passes in a row draw.
    [[nodiscard]] std::optional<Refusal> play(Cell cell);
    /// For searches: plays a move that check() accepts, with no draw by repetition or by length.
    void explore(Cell cell);
    /// Takes back the last move. There must be one.
    void takeBack();

    bool operator==(const Board&) const = default;

private:
    struct Side {
        /// Every mark that it has had, in order.
        std::vector<Cell> placed;
        /// For each of the first of those, the ply at which it vanished.
        std::vector<int> vanishedAt;

        bool operator==(const Side&) const = default;
    };

    Side& sideOf(Mark mark) { return m_sides.at(static_cast<int>(mark)); }
    void put(Cell cell, Mark mark);
    void placeMark(Cell cell);
    void judgeSetup();
    /// A run through the last move that fails to win, and is too long or else is not.
    std::optional<Run> failedRow(bool isTooLong) const;

    Rules m_rules;
    Setup m_setup;
    std::vector<Mark> m_marks;
    std::array<Side, 2> m_sides{};
    std::vector<Cell> m_moves;
    std::vector<std::uint64_t> m_keys;
    int m_freeCount;
    Outcome m_outcome;
};

/// The move must be legal.
Board after(Board board, Cell move);

} // namespace noughts
