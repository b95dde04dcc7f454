#pragma once

#include "engine/games/rows/nnue/LargeNetwork.h"
#include "engine/games/rows/patterns/Segments.h"

// The large network's own inner loops. What Kernels.h says holds here too.
namespace noughts::kernels {

/// Works out each segment's features, and sums them by owner. A sum stops at the largest int16.
void judgeSegments(const LargeNetwork& network, const PatternBoard& board,
                   std::span<const Segment> segments, std::span<LargeNetwork::View> features,
                   std::array<LargeNetwork::View, 2>& sums);
/// The product of each segment's features with its owner's query.
void rateSegments(const std::array<LargeNetwork::View, 2>& queries,
                  std::span<const Segment> segments, std::span<const LargeNetwork::View> features,
                  std::span<int> ratings);
/// outputs = max(inputs * weights / weightUnit + biases, floor), with weights laid out as
/// LargeNetwork has them. The inputs are a multiple of 2, and the outputs of 32.
void applyWholeLayer(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                     const std::int16_t* biases, std::int16_t floor,
                     std::span<std::int16_t> outputs);

} // namespace noughts::kernels
