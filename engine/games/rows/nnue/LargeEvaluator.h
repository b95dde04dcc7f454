#pragma once

#include "engine/games/rows/nnue/Evaluation.h"
#include "engine/games/rows/nnue/LargeNetwork.h"

namespace noughts {

/// Applies the LargeNetwork to a PatternBoard.
class LargeEvaluator final : public Evaluation {
public:
    /// The board must outlive it, and be empty now.
    LargeEvaluator(const WeightFile& weights, const PatternBoard& board);

    int score() override;
    void rate(std::span<const Spot> spots, std::vector<RatedMove>& moves) override;

private:
    struct Remembered {
        /// From the position's key, and never 0.
        std::uint32_t check = 0;
        int score = 0;
    };

    static constexpr std::size_t rememberedScores = 1 << 15;

    int freshScore();
    std::span<std::int16_t> hiddenUnits()
    {
        return std::span(m_units).first<LargeNetwork::hidden>();
    }
    void updateHidden();
    /// Adds the rating of each segment to those of the spots that are its gaps.
    void addSegmentRatings(const std::array<LargeNetwork::View, 2>& queries,
                           std::span<const Spot> spots);

    const LargeNetwork m_network;
    const PatternBoard& m_board;
    FeatureSum m_cellSum;
    SegmentTracker m_tracker;
    std::array<Remembered, rememberedScores> m_scores{};

    /// The position that the next three belong to.
    std::optional<std::uint64_t> m_key;
    std::span<const Segment> m_segments;
    std::vector<LargeNetwork::View> m_segmentFeatures;
    /// The hidden units, then room for the deep ones.
    std::array<std::int16_t, LargeNetwork::hidden + LargeNetwork::deep> m_units{};

    std::array<CellShapes, Rules::maxCells> m_shapes{};
    std::array<int, Rules::maxCells> m_ratings{};
    std::vector<int> m_segmentRatings;
    /// By spot plus one, so that noSpot has a place. All zero between calls.
    std::array<int, spotCount + 1> m_gapRatings{};
};

} // namespace noughts
