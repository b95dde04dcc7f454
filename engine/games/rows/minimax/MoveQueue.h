#pragma once

#include "engine/games/rows/nnue/Evaluator.h"

namespace noughts {

/// Hands out moves, the least surprising first. Most nodes end after a move or two, so it never
/// sorts them.
class MoveQueue {
public:
    /// `bonusOf` a spot is taken off its move's surprise.
    template <typename BonusOf>
    void fill(std::span<const RatedMove> moves, BonusOf bonusOf)
    {
        m_keys.resize(moves.size());
        std::ranges::transform(moves, m_keys.begin(), [&](const RatedMove& move) {
            const int steps = static_cast<int>(stepsPerUnit *
                                               (largestBonus + move.surprise - bonusOf(move.spot)));
            return std::clamp(steps, 0, mostSteps) * spotLimit + move.spot;
        });
        m_last = -1;
    }

    /// Its spot is noSpot once all have been given.
    RatedMove next()
    {
        // The keys that have been given wrap round to beyond all others.
        std::int32_t gap = INT32_MAX;
        for (const std::int32_t key : m_keys)
            gap = std::min(gap, (key - m_last - 1) & INT32_MAX);
        if (gap > INT32_MAX / 2)
            return {};
        m_last += gap + 1;
        const int steps = m_last / spotLimit;
        return {m_last % spotLimit, static_cast<float>(steps) / stepsPerUnit - largestBonus};
    }

private:
    static constexpr int spotLimit = std::bit_ceil(unsigned{spotCount});
    static constexpr int mostSteps = INT32_MAX / 4 / spotLimit;
    static constexpr float stepsPerUnit = 256;
    static constexpr float largestBonus = 4;

    /// A move's surprise and spot in one number, so that the least is found without a branch.
    std::vector<std::int32_t> m_keys;
    std::int32_t m_last = -1;
};

} // namespace noughts
