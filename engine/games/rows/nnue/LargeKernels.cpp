#include "engine/games/rows/nnue/LargeKernels.h"

#include <cstring>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/games/rows/nnue/LargeKernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace noughts::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using View = LargeNetwork::View;
using Words = hn::CappedTag<std::int16_t, LargeNetwork::view>;
#if HWY_TARGET == HWY_SCALAR
using Sums = hn::ScalableTag<std::int32_t>;
#else
using Sums = hn::RepartitionToWide<Words>;
#endif

constexpr int weightBits = std::countr_zero(unsigned{LargeNetwork::weightUnit});

/// Of its positive part, rounded down. In a square, every two shapes multiply each other.
HWY_INLINE auto halfSquareOf(hn::Vec<Words> total)
{
    static_assert(Network::featureUnit == 64);
    const auto held = hn::Min(hn::Max(total, hn::Zero(Words())), hn::Set(Words(), 1023));
    return hn::MulHigh(hn::ShiftLeft<4>(held), hn::ShiftLeft<5>(held));
}

void judgeSegmentsHere(const LargeNetwork& network, const PatternBoard& board,
                       std::span<const Segment> segments, std::span<View> features,
                       std::array<View, 2>& sums)
{
    const Words words;
    sums = {};
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const Segment& segment = segments[index];
        const LargeNetwork::SegmentWeights& weights = network.segments[segment.owner];
        const auto& across = weights.embeddings[static_cast<int>(LargeNetwork::Bearing::Across)];
        const auto& along = weights.embeddings[static_cast<int>(bearingAlong(segment))];
        const std::array<CellShapes, Segment::mostGaps> gaps = gapShapesOf(segment, board);
        for (std::size_t at = 0; at < LargeNetwork::view; at += hn::Lanes(words)) {
            const auto load = [&](const View& row) HWY_ATTR { return hn::Load(words, &row[at]); };
            const auto sumOf = [&](CellShapes shapes) HWY_ATTR {
                const auto first = hn::Add(load(along[shapes & 0xFF]), load(across[shapes >> 24]));
                const auto second =
                    hn::Add(load(across[shapes >> 8 & 0xFF]), load(across[shapes >> 16 & 0xFF]));
                return hn::Add(first, second);
            };
            const auto total = hn::Add(hn::Add(load(weights.bias), sumOf(gaps[0])),
                                       hn::Add(sumOf(gaps[1]), sumOf(gaps[2])));
            const auto own = halfSquareOf(total);
            hn::StoreU(own, words, &features[index][at]);
            std::int16_t* sum = &sums[segment.owner][at];
            hn::StoreU(hn::SaturatedAdd(hn::LoadU(words, sum), own), words, sum);
        }
    }
}

void rateSegmentsHere(const std::array<View, 2>& queries, std::span<const Segment> segments,
                      std::span<const View> features, std::span<int> ratings)
{
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const View& query = queries[segments[index].owner];
        auto even = hn::Zero(Sums());
        auto odd = hn::Zero(Sums());
        for (std::size_t at = 0; at < LargeNetwork::view; at += hn::Lanes(Words()))
            even = hn::ReorderWidenMulAccumulate(Sums(), hn::LoadU(Words(), &features[index][at]),
                                                 hn::LoadU(Words(), &query[at]), even, odd);
        ratings[index] = hn::GetLane(hn::SumOfLanes(Sums(), hn::Add(even, odd)));
    }
}

#if HWY_TARGET == HWY_SCALAR
void applyWholeLayerHere(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                         const std::int16_t* biases, std::int16_t floor,
                         std::span<std::int16_t> outputs)
{
    for (std::size_t output = 0; output < outputs.size(); ++output) {
        std::int64_t sum = 0;
        for (std::size_t input = 0; input < inputs.size(); ++input)
            sum += inputs[input] * weights[2 * (input / 2 * outputs.size() + output) + input % 2];
        const int unit = (static_cast<std::int32_t>(sum) >> weightBits) + biases[output];
        outputs[output] = static_cast<std::int16_t>(std::clamp<int>(unit, floor, INT16_MAX));
    }
}
#else
void applyWholeLayerHere(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                         const std::int16_t* biases, std::int16_t floor,
                         std::span<std::int16_t> outputs)
{
    const Sums sums;
    const hn::Rebind<std::int16_t, Sums> narrow;
    const std::size_t lanes = hn::Lanes(sums);
    for (std::size_t at = 0; at < outputs.size(); at += 2 * lanes) {
        auto low = hn::Zero(sums);
        auto lowRest = hn::Zero(sums);
        auto high = hn::Zero(sums);
        auto highRest = hn::Zero(sums);
        const std::int16_t* row = weights + 2 * at;
        for (std::size_t input = 0; input < inputs.size(); input += 2, row += 2 * outputs.size()) {
            std::int32_t both = 0;
            std::memcpy(&both, &inputs[input], sizeof both);
            const auto pair = hn::BitCast(Words(), hn::Set(sums, both));
            low = hn::ReorderWidenMulAccumulate(sums, pair, hn::Load(Words(), row), low, lowRest);
            high = hn::ReorderWidenMulAccumulate(sums, pair, hn::Load(Words(), row + 2 * lanes),
                                                 high, highRest);
        }
        const auto store = [&](auto sum, std::size_t first) HWY_ATTR {
            const auto unit = hn::Add(hn::ShiftRight<weightBits>(sum),
                                      hn::PromoteTo(sums, hn::LoadU(narrow, biases + first)));
            hn::StoreU(hn::Max(hn::DemoteTo(narrow, unit), hn::Set(narrow, floor)), narrow,
                       &outputs[first]);
        };
        store(hn::RearrangeToOddPlusEven(low, lowRest), at);
        store(hn::RearrangeToOddPlusEven(high, highRest), at + lanes);
    }
}
#endif

} // namespace
} // namespace noughts::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts::kernels {

HWY_EXPORT(judgeSegmentsHere);
HWY_EXPORT(rateSegmentsHere);
HWY_EXPORT(applyWholeLayerHere);

void judgeSegments(const LargeNetwork& network, const PatternBoard& board,
                   std::span<const Segment> segments, std::span<LargeNetwork::View> features,
                   std::array<LargeNetwork::View, 2>& sums)
{
    HWY_DYNAMIC_DISPATCH(judgeSegmentsHere)(network, board, segments, features, sums);
}

void rateSegments(const std::array<LargeNetwork::View, 2>& queries,
                  std::span<const Segment> segments, std::span<const LargeNetwork::View> features,
                  std::span<int> ratings)
{
    HWY_DYNAMIC_DISPATCH(rateSegmentsHere)(queries, segments, features, ratings);
}

void applyWholeLayer(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                     const std::int16_t* biases, std::int16_t floor,
                     std::span<std::int16_t> outputs)
{
    HWY_DYNAMIC_DISPATCH(applyWholeLayerHere)(inputs, weights, biases, floor, outputs);
}

} // namespace noughts::kernels
#endif
