#pragma once

#include "engine/games/rows/nnue/Evaluation.h"
#include "engine/games/rows/nnue/WindowSums.h"

namespace noughts {

/// Applies the LargeNetwork to a PatternBoard.
class LargeEvaluator final : public Evaluation {
public:
    /// Both must outlive it, and the board must be empty now.
    LargeEvaluator(const WeightFile& weights, const PatternBoard& board);

    int score() override { return verdict().score; }
    int doubt() override { return verdict().doubt; }
    void prefetch(std::uint64_t key) const override;
    void rate(std::span<const Spot> spots, std::vector<RatedMove>& moves) override;

private:
    struct Verdict {
        /// From the position's key, and never 0.
        std::uint32_t check = 0;
        std::int16_t score = 0;
        std::int16_t doubt = 0;
    };

    static constexpr std::size_t rememberedVerdicts = 1 << 15;

    Verdict verdict();
    Verdict freshVerdict(std::uint32_t check);
    std::span<std::int16_t> hiddenUnits()
    {
        return std::span(m_units).first<architecture::hiddenUnits>();
    }
    void updateHidden();

    const std::shared_ptr<const LargeNetwork> m_network;
    const PatternBoard& m_board;
    FeatureSum m_cellSum;
    SegmentTracker m_tracker;
    WindowSums m_windows;
    std::array<Verdict, rememberedVerdicts> m_verdicts{};
    /// By spot.
    std::array<std::uint8_t, spotCount> m_places{};

    /// The position that the next three belong to.
    std::optional<std::uint64_t> m_key;
    std::span<const Segment> m_segments;
    std::vector<LargeNetwork::View> m_segmentFeatures;
    /// The hidden units, then room for the deep ones.
    std::array<std::int16_t, LargeNetwork::verdictInputs> m_units{};

    std::array<int, Rules::maxCells> m_ratings{};
    /// By spot plus one, so that noSpot has a place. All zero between calls.
    std::array<int, spotCount + 1> m_gapRatings{};
};

} // namespace noughts
