#pragma once

#include "engine/games/rows/nnue/Evaluation.h"
#include "engine/games/rows/nnue/Nearness.h"
#include "engine/games/rows/patterns/PatternBoard.h"

namespace noughts {

/// The last step of rating moves, which both networks share: adds each spot's nearness to its
/// rating, and takes the softmax. Ratings are in Network::ratingUnits. There must be a spot.
void finishRating(const PatternBoard& board, const Nearness& nearness, std::span<const Spot> spots,
                  std::span<int> ratings, std::vector<RatedMove>& moves);

} // namespace noughts
