#pragma once

#include "engine/search/Glance.h"

namespace noughts::gravity {

/// The rows that a side would complete with a mark on this cell. None unless the cell is on the
/// board and free, though it need not be playable yet.
std::vector<Run> rowsCompletedOn(const Board& board, Cell cell, Mark side);
/// The cells on which a side would win if it were to move now.
std::vector<Cell> playableWins(const Board& board, Mark side);
/// The moves that let the other side win on top.
std::vector<Cell> trapsOf(const Board& board);

constexpr Cell above(Cell cell)
{
    return {cell.column, cell.row + 1};
}

/// It counts a move that lets the other side win on top among those that lose at once.
class GravityGlance final : public Glance {
public:
    explicit GravityGlance(const Board& board) : Glance(board) {}

    std::vector<Cell> wins() const override { return playableWins(board(), board().toMove()); }
    std::vector<Cell> losses() const override { return trapsOf(board()); }
    std::vector<Cell> blocks() const override
    {
        return playableWins(board(), opponent(board().toMove()));
    }
    int appeal(Cell cell) const override;
    /// Whether the other side is ready to make two threats side by side.
    bool isAlarming() const override;
    bool canStillWin(Mark /*side*/) const override { return !board().isDead(); }
};

} // namespace noughts::gravity
