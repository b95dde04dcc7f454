#include "engine/games/rows/solver/Defence.h"

#include "engine/search/ThreadScratch.h"

#include <algorithm>
#include <array>

namespace noughts {
namespace {

constexpr std::int64_t wholeLine = std::int64_t{1} << 32;

std::int64_t potentialOf(const OpenLines& lines)
{
    std::int64_t sum = 0;
    for (const OpenLine& line : lines)
        sum += wholeLine >> line.size;
    return sum;
}

/// The pair in `cells` that settles the most lines, and costs the others the least.
CellSet bestPair(CellSet cells, const OpenLines& lines)
{
    struct Use {
        CellSet cell = 0;
        std::uint64_t lines = 0;
        int cost = 0;
    };
    const auto scarcity = [&](int line) { return 4096 >> std::min(2 * lines[line].size - 2, 12); };
    std::array<Use, 8> uses;
    int count = 0;
    for (; cells != 0 && count < std::ssize(uses); cells = withoutFirst(cells)) {
        Use& use = uses[count++];
        use.cell = only(firstOf(cells));
        for (int line = 0; line < std::ssize(lines); ++line) {
            if ((lines[line].cells & use.cell) != 0) {
                use.lines |= only(line);
                use.cost += scarcity(line);
            }
        }
    }
    CellSet best = 0;
    int bestCost = INT32_MAX;
    for (int first = 0; first < count; ++first) {
        for (int second = 0; second < first; ++second) {
            int cost = uses[first].cost + uses[second].cost;
            forEachCell(uses[first].lines & uses[second].lines,
                        [&](int line) { cost -= 2 * scarcity(line) + 200; });
            if (cost < bestCost) {
                bestCost = cost;
                best = uses[first].cell | uses[second].cell;
            }
        }
    }
    return best;
}

} // namespace

bool hasRoomForPairs(const OpenLines& lines)
{
    // In quarters of a cell, by the line's size. The longer lines are, the more can share a pair.
    constexpr std::array needs{8, 8, 8, 6, 4, 3};
    int need = 0;
    CellSet live = 0;
    for (const OpenLine& line : lines) {
        need += needs[std::min(line.size, 5)];
        live |= line.cells;
    }
    return need <= 4 * std::popcount(live);
}

std::optional<CellSet> defenceByPotential(const OpenLines& lines)
{
    std::int64_t slack = wholeLine / 2 - potentialOf(lines);
    if (slack <= 0)
        return std::nullopt;
    CellSet zone = 0;
    for (const OpenLine& line : lines)
        zone |= line.cells;
    // A cell given to the attacker doubles the lines through it. Give away what the slack allows.
    forEachCell(zone, [&](int cell) {
        std::int64_t cost = 0;
        for (const OpenLine& line : lines)
            cost += (line.cells & only(cell)) != 0 ? wholeLine >> sizeOf(line.cells & zone) : 0;
        if (cost < slack) {
            slack -= cost;
            zone ^= only(cell);
        }
    });
    return zone;
}

std::optional<CellSet> defenceByPairing(const OpenLines& lines)
{
    // Above this potential a pairing is too rare to be worth looking for.
    if (std::ssize(lines) > cellSetCapacity || potentialOf(lines) > 2 * wholeLine)
        return std::nullopt;
    auto& unpaired = threadScratch<OpenLines>();
    unpaired = lines;
    CellSet zone = 0;
    while (!unpaired.empty()) {
        const OpenLine& tightest = *std::ranges::min_element(unpaired, {}, &OpenLine::size);
        if (tightest.size < 2)
            return std::nullopt;
        const CellSet pair =
            tightest.size == 2 ? tightest.cells : bestPair(tightest.cells, unpaired);
        zone |= pair;
        std::erase_if(unpaired, [&](const OpenLine& line) { return (line.cells & pair) == pair; });
        for (OpenLine& line : unpaired) {
            line.size -= static_cast<int>((line.cells & pair) != 0);
            line.cells &= ~pair;
        }
    }
    return zone;
}

CellSet removeTwinnedLines(OpenLines& lines)
{
    CellSet paired = 0;
    for (CellSet before = ~paired; before != paired;) {
        before = paired;
        std::array<CellSet, cellSetCapacity> companions;
        companions.fill(~CellSet{0});
        CellSet live = 0;
        for (const OpenLine& line : lines) {
            live |= line.cells;
            forEachCell(line.cells, [&](int cell) { companions[cell] &= line.cells; });
        }
        forEachCell(live, [&](int cell) {
            forEachCell(companions[cell] & (only(cell) - 1), [&](int twin) {
                const auto isThrough = [&](const OpenLine& line) {
                    return (line.cells & only(cell)) != 0;
                };
                if ((companions[twin] & only(cell)) != 0 && std::erase_if(lines, isThrough) > 0)
                    paired |= only(cell) | only(twin);
            });
        });
    }
    return paired;
}

} // namespace noughts
