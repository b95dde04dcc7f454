#pragma once

#include "engine/games/rows/lines/LinePosition.h"
#include "engine/search/Glance.h"

namespace noughts {

/// A glance at the open lines.
class RowGlance final : public Glance {
public:
    explicit RowGlance(const Board& board) : Glance(board), m_lines(board) {}

    std::vector<Cell> wins() const override
    {
        return cellsOf(m_lines.winningCells(m_lines.toMove()));
    }
    std::vector<Cell> losses() const override { return {}; }
    std::vector<Cell> blocks() const override { return cellsOf(m_lines.blockingCells()); }
    int appeal(Cell cell) const override { return m_lines.urgency(m_lines.rules().indexOf(cell)); }
    /// An unbroken row, of three marks or more, that one mark would make an open four: a row one
    /// short of a win, with both ends free.
    bool isAlarming() const override;
    bool canStillWin(Mark side) const override { return m_lines.prospects(side).weight > 0; }

private:
    std::vector<Cell> cellsOf(const std::vector<int>& indexes) const;

    LinePosition m_lines;
};

} // namespace noughts
