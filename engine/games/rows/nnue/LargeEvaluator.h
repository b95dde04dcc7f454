#pragma once

#include "engine/games/rows/nnue/Evaluation.h"
#include "engine/games/rows/nnue/FeatureSum.h"
#include "engine/games/rows/nnue/LargeKernels.h"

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

    /// 1 MiB, which holds most of those of half a second.
    static constexpr std::size_t rememberedVerdicts = 1 << 17;

    static std::uint32_t checkOf(std::uint64_t key)
    {
        return static_cast<std::uint32_t>(key >> 32) | 1;
    }

    Verdict verdict();
    void judge();

    kernels::Activations m_activations;
    /// By the side to move.
    std::array<kernels::Surroundings, 2> m_surroundings{};
    const std::shared_ptr<const LargeNetwork> m_network;
    const PatternBoard& m_board;
    const SpotLayout m_layout;
    FeatureSum<LargeNetwork::view> m_cellSum;
    SegmentTracker m_tracker;
    StarFollower m_stars;
    std::vector<LargeNetwork::View> m_windows;
    StoneFollower m_windowFollower;
    std::array<StoneFollower, 2> m_surroundingsFollowers;
    /// The position that was judged last.
    std::optional<std::uint64_t> m_key;
    std::array<Verdict, rememberedVerdicts> m_verdicts{};
};

} // namespace noughts
