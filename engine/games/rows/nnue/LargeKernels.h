#pragma once

#include "engine/games/rows/nnue/LargeNetwork.h"
#include "engine/games/rows/nnue/PolicyKernels.h"
#include "engine/games/rows/nnue/SpotLayout.h"
#include "engine/games/rows/nnue/StarFollower.h"
#include "engine/games/rows/patterns/Segments.h"

// The large network's own inner loops. What Kernels.h says holds here too.
namespace noughts::kernels {

using CellTotals = std::array<std::int32_t, LargeNetwork::view>;

/// For one side's move on each spot, the sum of what its place and the stones round it add.
struct Surroundings {
    /// Room for a stone on the edge to add to spots that are off the board.
    static constexpr int margin = architecture::surroundingsSide / 2 * (spotStride + 1);

    /// By spot plus the margin.
    LargeNetwork::Views<spotCount + 2 * margin> sums{};
};

/// What is known of a position before it is judged.
struct Sight {
    const PatternBoard& board;
    const CellTotals& cells;
    std::span<const LargeNetwork::View> windows;
    std::span<const Segment> segments;
    std::span<const Star> stars;
    SpotSet forbidden;
};

/// What judging a position works out. Rating its moves reads some of it.
struct Activations {
    /// Gaps are numbered from 1. This stands for the third gap of a segment that has only two.
    static constexpr int missingGap = Rules::maxCells + 1;

    /// By the gap's number, and by region.
    LargeNetwork::Views<missingGap + 1> gaps{};
    LargeNetwork::Views<SpotLayout::mostTiles> regions{};
    /// The hidden units, then the deep ones.
    LargeNetwork::Views<architecture::verdictInputs> units{};
    /// By the gap's number. The first stays zero.
    LargeNetwork::Views<missingGap> gapSignals{};
    /// By spot plus the stars' margin. It is 0 where there is no gap.
    std::array<std::uint16_t, spotCount + 2 * StarFollower::margin> gapNumbers{};
    /// By number.
    std::array<std::int16_t, missingGap + 1> gapSpots{};
    int gapCount = 0;

    std::uint16_t& numberAt(Spot spot) { return gapNumbers[spot + StarFollower::margin]; }
    const std::uint16_t& numberAt(Spot spot) const
    {
        return gapNumbers[spot + StarFollower::margin];
    }
};

void addCellChanges(const LargeNetwork& network, const SpotLayout& layout,
                    std::span<const ShapeChange> changes, CellTotals& totals);
/// Adds a stone to the sums of its windows, or takes it away again.
void changeWindows(const LargeNetwork& network, std::span<const SpotLayout::InWindow> stone,
                   Mark mark, bool isAdded, std::span<LargeNetwork::View> windows);
/// Likewise. `owner` is 0 for the side whose moves they are.
void changeSurroundings(const LargeNetwork& network, Spot stone, int owner, bool isAdded,
                        Surroundings& surroundings);

/// The logit and the doubt's logarithm, in activation units.
std::array<int, 2> judge(const LargeNetwork& network, const SpotLayout& layout, const Sight& sight,
                         Activations& activations);
/// Of the position that was judged last, and without their nearness.
void rateMoves(const LargeNetwork& network, const SpotLayout& layout, const PatternBoard& board,
               const Activations& activations, const Surroundings& surroundings,
               std::span<const Spot> spots, Ratings& ratings);

} // namespace noughts::kernels
