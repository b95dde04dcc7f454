#include "engine/games/rows/solver/SmallBoard.h"

#include "engine/game/Hash.h"
#include "engine/games/rows/lines/LinePosition.h"

#include <algorithm>

namespace noughts {
namespace {

std::vector<SmallBoard::Permutation> symmetriesOf(const RowRules& rules)
{
    std::vector<SmallBoard::Permutation> all;
    for (const Symmetry symmetry : rules.symmetries()) {
        if (symmetry == Symmetry())
            continue;
        SmallBoard::Permutation& images = all.emplace_back();
        for (int index = 0; index < rules.cellCount(); ++index)
            images[index] = static_cast<std::int8_t>(
                rules.indexOf(rules.imageOf(rules.cellAt(index), symmetry)));
    }
    return all;
}

/// `cells` gives the board's index of each bit.
OpenLines openLinesOf(const LinePosition& position, Mark mark, const std::vector<int>& cells)
{
    OpenLines lines(position.lines().size());
    for (int bit = 0; bit < std::ssize(cells); ++bit) {
        if (position.at(cells[bit]) != Mark::None)
            continue;
        for (const int line : position.lines().through(cells[bit])) {
            lines[line].cells |= only(bit);
            lines[line].size += static_cast<int>(position.isOpen(mark, line));
        }
        for (const int line : position.lines().overrunBy(cells[bit]))
            lines[line].ends |= only(bit);
    }
    std::erase_if(lines, [](const OpenLine& line) { return line.size == 0; });
    return lines;
}

} // namespace

std::optional<SmallBoard> SmallBoard::of(const Board& board)
{
    return RowRules(board.rules()).hasPlainThreats() ? ofLines(board) : std::nullopt;
}

std::optional<SmallBoard> SmallBoard::ofLines(const Board& board)
{
    const RowRules rules = board.rules();
    // With this many cells left, too many nearly always matter, and counting them is slow.
    if (board.freeCount() > 2 * cellSetCapacity)
        return std::nullopt;
    const LinePosition position(board);
    Frame frame;
    frame.isMonotone =
        !rules.isExact() || rules.winLength() == std::max(rules.width(), rules.height());

    // A board that fits keeps its own numbering, so that one move's proofs serve the next.
    const bool fits = rules.cellCount() <= cellSetCapacity;
    std::vector<int> cells;
    for (int cell = 0; cell < rules.cellCount(); ++cell) {
        if (fits ||
            (position.at(cell) == Mark::None && (!frame.isMonotone || position.urgency(cell) > 0)))
            cells.push_back(cell);
    }
    if (std::ssize(cells) > cellSetCapacity)
        return std::nullopt;
    if (cells.empty())
        cells.push_back(position.freeCells().front());

    SmallBoard small;
    for (int bit = 0; bit < std::ssize(cells); ++bit) {
        frame.cells.push_back(rules.cellAt(cells[bit]));
        const Mark mark = position.at(cells[bit]);
        (mark == Mark::None ? small.m_free : small.m_marks[static_cast<int>(mark)]) |= only(bit);
    }
    if (fits)
        frame.symmetries = symmetriesOf(rules);
    small.m_frame = std::make_shared<const Frame>(std::move(frame));
    small.m_lines = {openLinesOf(position, Mark::X, cells), openLinesOf(position, Mark::O, cells)};
    small.m_toMove = board.toMove();
    return small;
}

std::optional<int> SmallBoard::indexOf(Cell cell) const
{
    const auto found = std::ranges::find(m_frame->cells, cell);
    if (found == m_frame->cells.end())
        return std::nullopt;
    return static_cast<int>(found - m_frame->cells.begin());
}

std::vector<const SmallBoard::Permutation*> SmallBoard::symmetries() const
{
    std::vector<const Permutation*> kept;
    for (const Permutation& symmetry : m_frame->symmetries) {
        if (imageOf(m_marks[0], symmetry) == m_marks[0] &&
            imageOf(m_marks[1], symmetry) == m_marks[1])
            kept.push_back(&symmetry);
    }
    return kept;
}

std::uint64_t SmallBoard::keyAfter(int cell) const
{
    std::array<CellSet, 2> marks = m_marks;
    marks[static_cast<int>(m_toMove)] |= only(cell);
    std::array<CellSet, 2> least = marks;
    for (const Permutation& symmetry : m_frame->symmetries)
        least = std::min(least, {imageOf(marks[0], symmetry), imageOf(marks[1], symmetry)});
    return scrambled(least[0] + scrambled(least[1]));
}

SmallBoard SmallBoard::after(int cell) const
{
    const int mover = static_cast<int>(m_toMove);
    SmallBoard next;
    next.m_frame = m_frame;
    takeCell(m_lines[mover], cell, next.m_lines[mover]);
    loseCell(m_lines[1 - mover], cell, next.m_lines[1 - mover]);
    next.m_marks = m_marks;
    next.m_marks[mover] |= only(cell);
    next.m_free = m_free ^ only(cell);
    next.m_toMove = opponent(m_toMove);
    return next;
}

CellSet imageOf(CellSet cells, const SmallBoard::Permutation& symmetry)
{
    CellSet image = 0;
    forEachCell(cells, [&](int cell) { image |= only(symmetry[cell]); });
    return image;
}

} // namespace noughts
