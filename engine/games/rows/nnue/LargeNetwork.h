#pragma once

#include "engine/games/rows/nnue/Network.h"
#include "engine/games/rows/nnue/WeightFile.h"
#include "engine/games/rows/patterns/Segments.h"

namespace noughts {

/// The weights of the large network for one set of rules, laid out for the kernels.
/// docs/search.md draws it, and app/trainer/learning/model.py is its twin in PyTorch.
///
/// To the cell features of the small Network it adds segments, which join cells along a line. A
/// segment adds up an embedding for each shape pair of each of its gaps, and squares the sum. So it
/// can tell that, say, two of its gaps each make a three across it. All of it is whole numbers.
struct LargeNetwork {
    /// Each has embeddings of its own. A side has one role for a whole game.
    enum class Role { Free, Exact, RenjuX, RenjuO, Caro, Longer, Shorter };
    static constexpr int roleCount = 7;
    /// The part that a shape pair plays in a segment.
    enum class Bearing { Across, AlongTwoGaps, AlongThreeGaps };
    static constexpr int bearingCount = 3;

    /// Features for one side, of cells and of segments alike.
    static constexpr int view = Network::view;
    /// The mover's cell features, the other side's, and then the same of segments.
    static constexpr int pooled = 4 * view;
    static constexpr int hidden = 32;
    static constexpr int deep = 32;

    /// What the layers give is in these to the unit. Features are in Network::featureUnits.
    static constexpr int activationUnit = 512;
    /// Of the nearness, and of a weight between two layers.
    static constexpr int weightUnit = 2048;

    using View = std::array<std::int16_t, view>;

    struct alignas(64) SegmentWeights {
        /// By bearing, then by shape pair.
        std::array<std::array<View, 256>, bearingCount> embeddings;
        View bias;
    };

    /// A layer's: by pair of inputs, then by output, then by the input within its pair.
    template <int inputCount, int outputCount>
    struct alignas(64) Weights : std::array<std::int16_t, inputCount * outputCount> {};

    static constexpr std::size_t storedForRole = (256 * (1 + bearingCount) + 1) * view + hidden;
    static constexpr std::size_t storedCount = 2 * Nearness::distances + pooled * hidden +
                                               (hidden + 1) * (deep + pooled) + hidden + deep + 1 +
                                               roleCount * storedForRole;

    static Role roleOf(const RowRules& rules, Mark mark);

    LargeNetwork(WeightFile file, const RowRules& rules);

    alignas(64) CellEmbeddings embeddings{};
    /// By the mark that owns the segment.
    std::array<SegmentWeights, 2> segments{};
    Weights<pooled, hidden> hiddenWeights{};
    /// By the mark to move.
    std::array<std::array<std::int16_t, hidden>, 2> hiddenBiases{};
    Weights<hidden, deep> deepWeights{};
    std::array<std::int16_t, deep> deepBiases{};
    /// Gives a query for the features that were pooled, in their order.
    Weights<hidden, pooled> queryWeights{};
    std::array<std::int16_t, pooled> queryBiases{};
    /// For the hidden units, then for the deep ones.
    std::array<std::int16_t, hidden + deep> valueWeights{};
    std::int16_t valueBias = 0;
    Nearness nearness;

private:
    void readRole(WeightFile file, Mark mark);
};

inline LargeNetwork::Bearing bearingAlong(const Segment& segment)
{
    return static_cast<LargeNetwork::Bearing>(segment.gapCount() - 1);
}

/// The shapes of each gap, with the pair along the segment first. A gap that it lacks has none.
inline std::array<CellShapes, Segment::mostGaps> gapShapesOf(const Segment& segment,
                                                             const PatternBoard& board)
{
    const auto shapesOf = [&](Spot gap) {
        return std::rotr(board.shapesAt(gap), 8 * segment.direction());
    };
    const auto [first, second, third] = segment.gaps;
    return {shapesOf(first), shapesOf(second),
            shapesOf(std::max<Spot>(third, 0)) * static_cast<CellShapes>(third != noSpot)};
}

} // namespace noughts
