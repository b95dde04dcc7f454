#pragma once

#include "engine/games/rows/nnue/LargeNetwork.h"
#include "engine/games/rows/patterns/Segments.h"

// The large network's own inner loops. What Kernels.h says holds here too.
namespace noughts::kernels {

/// Works out each segment's features, and sums them by owner. A sum stops at the largest int16.
void judgeSegments(const LargeNetwork::ForMover& weights, const PatternBoard& board,
                   std::span<const Segment> segments, std::span<LargeNetwork::View> features,
                   LargeNetwork::Views& sums);
/// Adds the product of each segment's features with its owner's query to the ratings of its gaps,
/// which are by spot plus one.
void rateSegments(const LargeNetwork::Views& queries, std::span<const Segment> segments,
                  std::span<const LargeNetwork::View> features, std::span<int> gapRatings);
/// The product of the query with each spot's features as a move. `places` are by spot.
void rateMoves(const LargeNetwork& network, const PatternBoard& board,
               std::span<const std::uint8_t> places, const LargeNetwork::View& query,
               std::span<const Spot> spots, std::span<int> ratings);

/// A stone, and one of the windows that it is in.
struct StoneInWindow {
    std::uint8_t window = 0;
    std::uint8_t cell = 0;
};
/// Adds a stone to the sums of its windows, or takes it away again.
void changeWindows(const LargeNetwork& network, std::span<const StoneInWindow> stone, Mark mark,
                   bool isAdded, std::span<LargeNetwork::Views> windows);
/// Sums the windows' features. A sum stops at the largest int16.
void poolWindows(std::span<const LargeNetwork::Views> windows, LargeNetwork::Views& sums);

/// outputs = max(inputs * weights / weightUnit + biases, floor), with weights laid out as
/// LargeNetwork has them. The inputs are a multiple of 2, and the outputs of 32.
void applyWholeLayer(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                     const std::int16_t* biases, std::int16_t floor,
                     std::span<std::int16_t> outputs);

} // namespace noughts::kernels
