#pragma once

#include "engine/games/rows/minimax/ByRecentMove.h"

#include <algorithm>

namespace noughts {

/// How far one search has found the network's scores out after each move. The network makes the
/// same mistake wherever the same stones stand, so the next score is shifted by part of that:
/// correction history.
class Corrections {
public:
    /// The usual error after this position's last move, plus that after the one before.
    float errorOf(const PatternBoard& board) const
    {
        return m_errors.at(board, 1) + m_errors.at(board, 2);
    }

    /// A search this deep has scored the position `error` above the network.
    void learn(const PatternBoard& board, int error, float depth)
    {
        constexpr int widestError = 250;
        const float rate = 0.02F * std::clamp(depth, 0.5F, 8.0F);
        const auto held = static_cast<float>(std::clamp(error, -widestError, widestError));
        for (const int age : {1, 2}) {
            float& usual = m_errors.at(board, age);
            usual += rate * (held - usual);
        }
    }

private:
    ByRecentMove<float> m_errors;
};

} // namespace noughts
