#pragma once

#include "engine/search/Glance.h"

namespace noughts {

/// A glance that tries the moves on the board.
class GeneralGlance final : public Glance {
public:
    explicit GeneralGlance(const Board& board) : Glance(board), m_trial(board) {}

    std::vector<Cell> wins() const override;
    std::vector<Cell> losses() const override;
    std::vector<Cell> blocks() const override;
    int appeal(Cell cell) const override { return appealOf(board(), cell); }
    bool canStillWin(Mark /*side*/) const override { return !board().isDead(); }

    /// Mostly, how long the rows are that the cell would join or end. Where the last move loses,
    /// how short the mover's own are.
    static int appealOf(const Board& board, Cell cell);

private:
    /// The cells on which the other side wins after this move.
    std::vector<Cell> punishmentsOf(Cell move) const;

    /// Each use leaves it as it was.
    mutable Board m_trial;
};

} // namespace noughts
