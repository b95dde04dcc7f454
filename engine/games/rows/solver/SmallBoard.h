#pragma once

#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/solver/OpenLines.h"

#include <memory>

namespace noughts {

/// A position with at most 64 cells that matter, reduced to each side's open lines.
class SmallBoard {
public:
    /// Where a reflection or a turn of the board takes each cell.
    using Permutation = std::array<std::int8_t, cellSetCapacity>;

    /// None where too many cells matter, or where the lines are not all there is to the rules. The
    /// game must not be over.
    static std::optional<SmallBoard> of(const Board& board);
    /// The same under any rules, for Prover::proveByBlocking() alone.
    static std::optional<SmallBoard> ofLines(const Board& board);

    Mark toMove() const { return m_toMove; }
    CellSet freeCells() const { return m_free; }
    const OpenLines& linesOf(Mark mark) const { return m_lines[static_cast<int>(mark)]; }
    /// Whether an extra mark can never hurt its side, which is so unless an overline can arise.
    bool isMonotone() const { return m_frame->isMonotone; }
    Cell cellOf(int cell) const { return m_frame->cells[cell]; }
    /// None for a cell that was left out because it cannot matter.
    std::optional<int> indexOf(Cell cell) const;
    /// Those that leave the position as it is, the identity aside.
    std::vector<const Permutation*> symmetries() const;
    /// Of the position after a move. Among those that come from one call of of(), reflections of
    /// each other have the same.
    std::uint64_t keyAfter(int cell) const;

    /// The move must be a free cell that does not win.
    SmallBoard after(int cell) const;

private:
    struct Frame {
        std::vector<Cell> cells;
        std::vector<Permutation> symmetries;
        bool isMonotone = true;
    };

    std::shared_ptr<const Frame> m_frame;
    std::array<OpenLines, 2> m_lines;
    std::array<CellSet, 2> m_marks{};
    CellSet m_free = 0;
    Mark m_toMove = Mark::X;
};

CellSet imageOf(CellSet cells, const SmallBoard::Permutation& symmetry);

} // namespace noughts
