#include "engine/search/solver/OpenLines.h"

#include "engine/search/Hash.h"

#include <algorithm>

namespace noughts {

void takeCell(const OpenLines& lines, int cell, OpenLines& after)
{
    const CellSet taken = only(cell);
    after.clear();
    for (const OpenLine& line : lines) {
        if ((line.cells & taken) != 0)
            after.push_back({line.cells ^ taken, line.ends, line.size - 1});
    }
    // A line that holds all of a shorter one can never be finished first.
    const auto shortened = std::ssize(after);
    for (const OpenLine& line : lines) {
        const auto isWithin = [&](const OpenLine& other) {
            return ((other.cells & ~line.cells) | other.ends) == 0;
        };
        if (((line.cells | line.ends) & taken) == 0 &&
            std::none_of(after.begin(), after.begin() + shortened, isWithin))
            after.push_back(line);
    }
}

void loseCell(const OpenLines& lines, int cell, OpenLines& after)
{
    after.clear();
    for (const OpenLine& line : lines) {
        if ((line.cells & only(cell)) == 0)
            after.push_back({line.cells, line.ends & ~only(cell), line.size});
    }
}

CellSet winningCells(const OpenLines& lines)
{
    CellSet cells = 0;
    for (const OpenLine& line : lines)
        cells |= line.size == 1 ? line.cells : 0;
    return cells;
}

std::optional<Fork> findFork(const OpenLines& lines)
{
    CellSet seen = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->size != 2)
            continue;
        for (auto other = lines.begin(); other != line && (seen & line->cells) != 0; ++other) {
            if (other->size == 2 && sizeOf(other->cells & line->cells) == 1)
                return Fork{firstOf(other->cells & line->cells), other->cells | line->cells};
        }
        seen |= line->cells;
    }
    return std::nullopt;
}

CellSet forcingCells(const OpenLines& lines)
{
    CellSet cells = 0;
    for (const OpenLine& line : lines)
        cells |= line.size == 2 ? line.cells : 0;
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
