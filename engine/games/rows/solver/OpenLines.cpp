#include "engine/games/rows/solver/OpenLines.h"

#include "engine/game/Hash.h"

#include <span>

namespace noughts {
namespace {

CellSet cellsIfSize(const OpenLine& line, int size)
{
    return line.cells & -static_cast<CellSet>(line.size == size);
}

} // namespace

// Which lines stay cannot be predicted, so each is written, and the end moves on only past those.

void takeCell(const OpenLines& lines, int cell, OpenLines& after)
{
    const CellSet taken = only(cell);
    after.resize(lines.size() + 1);
    auto end = after.begin();
    for (const OpenLine line : lines) {
        *end = {line.cells ^ taken, line.ends, line.size - 1};
        end += static_cast<int>((line.cells & taken) != 0);
    }
    // A line that holds all of a shorter one can never be finished first.
    const std::span shortened(after.begin(), end);
    for (const OpenLine line : lines) {
        bool stays = ((line.cells | line.ends) & taken) == 0;
        for (const OpenLine& other : shortened)
            stays &= ((other.cells & ~line.cells) | other.ends) != 0;
        *end = line;
        end += static_cast<int>(stays);
    }
    after.erase(end, after.end());
}

void loseCell(const OpenLines& lines, int cell, OpenLines& after)
{
    after.resize(lines.size());
    auto end = after.begin();
    for (const OpenLine line : lines) {
        *end = {line.cells, line.ends & ~only(cell), line.size};
        end += static_cast<int>((line.cells & only(cell)) == 0);
    }
    after.erase(end, after.end());
}

CellSet winningCells(const OpenLines& lines)
{
    CellSet cells = 0;
    for (const OpenLine& line : lines)
        cells |= cellsIfSize(line, 1);
    return cells;
}

std::optional<Fork> findFork(const OpenLines& lines)
{
    CellSet once = 0;
    CellSet twice = 0;
    for (const OpenLine& line : lines) {
        const CellSet pair = cellsIfSize(line, 2);
        twice |= once & pair;
        once |= pair;
    }
    for (; twice != 0; twice = withoutFirst(twice)) {
        // Two lines may be the same pair of cells.
        Fork fork{firstOf(twice)};
        for (const OpenLine& line : lines) {
            if ((cellsIfSize(line, 2) & only(fork.cell)) != 0)
                fork.cells |= line.cells;
            if (sizeOf(fork.cells) == 3)
                return fork;
        }
    }
    return std::nullopt;
}

CellSet forcingCells(const OpenLines& lines)
{
    CellSet cells = 0;
    for (const OpenLine& line : lines)
        cells |= cellsIfSize(line, 2);
    return cells;
}

std::uint64_t keyOf(const OpenLines& lines)
{
    std::uint64_t key = 0;
    for (const OpenLine& line : lines)
        key += scrambled(line.ends == 0 ? line.cells : line.cells + scrambled(line.ends));
    return key;
}

CellSet covering(CellSet zone, const OpenLines& lines, int count, CellSet exempt)
{
    for (int need = 1; need <= count; ++need) {
        for (;;) {
            // Cells are added greedily: each time, one that the most of the short lines share.
            CellSet inOne = 0;
            CellSet inTwo = 0;
            CellSet inThree = 0;
            for (const OpenLine& line : lines) {
                if ((line.cells & exempt) != 0 || sizeOf(line.cells & zone) >= need)
                    continue;
                const CellSet spare = line.cells & ~zone;
                inThree |= inTwo & spare;
                inTwo |= inOne & spare;
                inOne |= spare;
            }
            if (inOne == 0)
                break;
            const CellSet shared = inThree != 0 ? inThree : inTwo;
            zone |= only(firstOf(shared != 0 ? shared : inOne));
        }
    }
    return zone;
}

} // namespace noughts
