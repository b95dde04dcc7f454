#pragma once

#include "engine/game/Board.h"

#include <memory>

namespace noughts {

/// What a person takes in at a glance, with no thinking ahead. Lists are in the order of
/// Rules::indexOf.
class Glance {
public:
    /// The game must not be over, and the board must outlive the result.
    static std::unique_ptr<Glance> at(const Board& board);

    virtual ~Glance() = default;

    /// The cells on which the side to move wins at once.
    virtual std::vector<Cell> wins() const = 0;
    /// The allowed cells on which it loses at once.
    virtual std::vector<Cell> losses() const = 0;
    /// Where the other side is about to win: the allowed cells that stop that or, failing those,
    /// one of its ways.
    virtual std::vector<Cell> blocks() const = 0;
    /// How much a free cell draws the eye: 0 or more.
    virtual int appeal(Cell cell) const = 0;
    /// Whether a threat that is not due yet is too plain to overlook.
    virtual bool isAlarming() const { return false; }
    /// True unless it is plain that a side cannot.
    virtual bool canStillWin(Mark side) const = 0;

    /// The wins or, failing those, the blocks.
    std::vector<Cell> forcedCells() const;
    /// The allowed cells of any appeal within `reach` steps of a mark or, with no marks, in the
    /// middle 5x5. Failing those, every allowed cell.
    std::vector<Cell> cellsNearPlay(int reach) const;
    /// Those of the cells that do not lose at once, or else any allowed ones that do not, or else
    /// the cells as they are.
    std::vector<Cell> withoutLosses(std::vector<Cell> cells) const;

protected:
    explicit Glance(const Board& board) : m_board(board) {}

    const Board& board() const { return m_board; }

private:
    const Board& m_board;
};

/// Whether there is a mark within this many steps of a cell.
bool hasMarkWithin(const Board& board, Cell cell, int reach);

} // namespace noughts
