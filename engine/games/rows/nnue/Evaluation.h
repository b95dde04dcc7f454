#pragma once

#include "engine/games/rows/patterns/SpotSet.h"
#include "engine/search/Minimax.h"

#include <span>
#include <vector>

namespace noughts {

struct RatedMove {
    Spot spot = noSpot;
    /// Minus the logarithm of the chance that it is the best of the moves rated with it: the
    /// negative log policy.
    float surprise = 0;
};

/// What the search asks about the position on one PatternBoard, which the evaluation follows.
class Evaluation {
public:
    static constexpr int scoreUnit = Opinion::scoreUnit;
    static constexpr int highestScore = Opinion::highestScore;

    virtual ~Evaluation() = default;

    /// For the side to move.
    virtual int score() = 0;
    /// Rates these free spots, in their order.
    virtual void rate(std::span<const Spot> spots, std::vector<RatedMove>& moves) = 0;
};

} // namespace noughts
