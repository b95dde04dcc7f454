#pragma once

#include "engine/search/patterns/PatternBoard.h"

namespace noughts {

/// The learned judge of positions and moves. docs/search.md draws it.
///
/// Each active cell adds up one embedding for each of its four shape pairs, once as either side
/// sees them, and keeps what is positive: its features. Their sum over the board feeds a hidden
/// layer. That gives a query, whose product with a cell's features rates that move, and together
/// with a deep layer after it, the value.
struct Network {
    /// Features for one side's view.
    static constexpr int view = 32;
    static constexpr int features = 2 * view;
    static constexpr int hidden = 32;
    static constexpr int distances = 37;
    /// Sums of features are scaled down by this on their way into the hidden layer.
    static constexpr float sumScale = 0.125F;

    // Where each group starts in the flat list of parameters. The side to move's view comes first.
    static constexpr int embeddingAt = 0;
    static constexpr int hiddenAt = embeddingAt + 256 * view;
    static constexpr int hiddenBiasAt = hiddenAt + features * hidden;
    static constexpr int queryAt = hiddenBiasAt + hidden;
    static constexpr int queryBiasAt = queryAt + hidden * features;
    static constexpr int deepAt = queryBiasAt + features;
    static constexpr int deepBiasAt = deepAt + hidden * hidden;
    /// For the hidden units, then for the deep ones.
    static constexpr int valueAt = deepBiasAt + hidden;
    static constexpr int valueBiasAt = valueAt + 2 * hidden;
    /// A move's bonus for its distance from the last move, then from the one before.
    static constexpr int nearnessAt = valueBiasAt + 1;
    static constexpr int parameterCount = nearnessAt + 2 * distances;

    /// A stored parameter is a whole number of these to the unit.
    static constexpr float storedUnit = 2048;
    static constexpr float featureUnit = 64;
    static constexpr float queryUnit = 512;
    static constexpr float ratingUnit = featureUnit * queryUnit;
    static constexpr int wideStride = 2 * spotStride;

    using Features = std::array<std::int16_t, features>;

    /// The network that is built in.
    static const Network& trained();
    /// Which of the `distances` applies.
    static int distanceClass(Spot move, Spot earlier)
    {
        if (earlier == noSpot)
            return distances - 1;
        const int columns = std::min(std::abs((move & 31) - (earlier & 31)), 5);
        const int rows = std::min(std::abs((move >> 5) - (earlier >> 5)), 5);
        return 6 * std::min(columns, rows) + std::max(columns, rows);
    }
    static constexpr int swappedSides(int pair) { return (pair & 15) << 4 | pair >> 4; }

    /// A spot in rows so far apart that the difference of two tells their rows and columns apart.
    static constexpr int wide(Spot spot) { return spot + (spot & -spotStride); }

    explicit Network(std::span<const std::int16_t> stored);

    /// By wide() spot: a move's bonus, in ratingUnits, for its distance from the move made `age`
    /// plies ago, 1 or 2. Where there was none, it is the same everywhere.
    const std::int32_t* nearnessTo(Spot earlier, int age) const;

    std::vector<float> parameters;
    /// By shape pair: X's view, then O's. The first is zero, for cells that are not active.
    alignas(64) std::array<Features, 256> embeddings{};

private:
    static constexpr int centreOffset = wideStride * Rules::maxSide;

    /// By the age of the earlier move, then by the difference of two wide() spots.
    std::array<std::array<std::int32_t, 2 * centreOffset>, 2> m_nearness{};
};

} // namespace noughts
