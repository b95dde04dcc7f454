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
using Views = LargeNetwork::Views;
using Words = hn::CappedTag<std::int16_t, LargeNetwork::view>;
#if HWY_TARGET == HWY_SCALAR
using Sums = hn::ScalableTag<std::int32_t>;
#else
using Sums = hn::RepartitionToWide<Words>;
#endif

constexpr int weightBits = std::countr_zero(unsigned{architecture::weightUnit});

HWY_INLINE auto partOf(const View& view, std::size_t at)
{
    return hn::Load(Words(), &view[at]);
}

HWY_INLINE void storePart(hn::Vec<Words> words, View& view, std::size_t at)
{
    hn::Store(words, Words(), &view[at]);
}

/// As the architecture's ceiling says, and rounded. In a square, every two terms multiply each
/// other.
HWY_INLINE auto squareOf(hn::Vec<Words> sum)
{
    static_assert(architecture::featureUnit * architecture::ceiling == 1024);
    const auto held = hn::Min(hn::Max(sum, hn::Zero(Words())), hn::Set(Words(), 1023));
    return hn::MulFixedPoint15(held, hn::ShiftLeft<5>(held));
}

/// `featuresOf` gives each part.
template <typename FeaturesOf>
HWY_INLINE int ratingOf(const View& query, FeaturesOf featuresOf)
{
    auto even = hn::Zero(Sums());
    auto odd = hn::Zero(Sums());
    for (std::size_t at = 0; at < LargeNetwork::view; at += hn::Lanes(Words()))
        even = hn::ReorderWidenMulAccumulate(Sums(), featuresOf(at), partOf(query, at), even, odd);
    constexpr int surplus = architecture::featureUnit * architecture::activationUnit /
                            static_cast<int>(Network::ratingUnit);
    return hn::GetLane(hn::SumOfLanes(Sums(), hn::Add(even, odd))) >>
           std::countr_zero(0U + surplus);
}

/// The shapes of each gap, with the pair along the segment first. A gap that it lacks has none.
HWY_INLINE std::array<CellShapes, Segment::mostGaps> gapShapesOf(const Segment& segment,
                                                                 const PatternBoard& board)
{
    const auto shapesOf = [&](Spot gap) {
        return std::rotr(board.shapesAt(gap), 8 * segment.direction());
    };
    const auto [first, second, third] = segment.gaps;
    return {shapesOf(first), shapesOf(second),
            shapesOf(std::max<Spot>(third, 0)) * static_cast<CellShapes>(third != noSpot)};
}

void judgeSegmentsHere(const LargeNetwork::ForMover& weights, const PatternBoard& board,
                       std::span<const Segment> segments, std::span<View> features, Views& sums)
{
    sums = {};
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const Segment segment = segments[index];
        const auto& across = weights.across[segment.owner];
        const auto& along = weights.along[segment.owner][segment.gapCount() - 2];
        const std::array<CellShapes, Segment::mostGaps> gaps = gapShapesOf(segment, board);
        for (std::size_t at = 0; at < LargeNetwork::view; at += hn::Lanes(Words())) {
            const auto sumOf = [&](CellShapes shapes) HWY_ATTR {
                return hn::Add(hn::Add(partOf(along[shapes >> 4 * segment.owner & 15], at),
                                       partOf(across[shapes >> 8 & 0xFF], at)),
                               hn::Add(partOf(across[shapes >> 16 & 0xFF], at),
                                       partOf(across[shapes >> 24], at)));
            };
            const auto own =
                squareOf(hn::Add(hn::Add(sumOf(gaps[0]), sumOf(gaps[1])), sumOf(gaps[2])));
            storePart(own, features[index], at);
            View& sum = sums[segment.owner];
            storePart(hn::SaturatedAdd(partOf(sum, at), own), sum, at);
        }
    }
}

void rateSegmentsHere(const Views& queries, std::span<const Segment> segments,
                      std::span<const View> features, std::span<int> gapRatings)
{
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const int rating = ratingOf(queries[segments[index].owner], [&](std::size_t at) HWY_ATTR {
            return partOf(features[index], at);
        });
        for (const Spot gap : segments[index].gaps)
            gapRatings[gap + 1] += rating;
        // What is added for missing gaps must not pile up until it overflows.
        gapRatings.front() = 0;
    }
}

void rateMovesHere(const LargeNetwork& network, const PatternBoard& board,
                   std::span<const std::uint8_t> places, const View& query,
                   std::span<const Spot> spots, std::span<int> ratings)
{
    const auto& pairs = network.forMover[static_cast<int>(board.toMove())].moves;
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const CellShapes shapes = board.shapesAt(spots[index]);
        const View& place = network.places[places[spots[index]]];
        ratings[index] = ratingOf(query, [&](std::size_t at) HWY_ATTR {
            const auto row = [&](int direction) HWY_ATTR {
                return partOf(pairs[shapes >> 8 * direction & 0xFF], at);
            };
            const auto sum = hn::Add(hn::Add(row(0), row(1)), hn::Add(row(2), row(3)));
            return hn::Max(hn::Add(sum, partOf(place, at)), hn::Zero(Words()));
        });
    }
}

void changeWindowsHere(const LargeNetwork& network, std::span<const StoneInWindow> stone, Mark mark,
                       bool isAdded, std::span<Views> windows)
{
    const auto sign = hn::Set(Words(), isAdded ? 1 : -1);
    for (const auto [window, cell] : stone) {
        for (const int viewer : {0, 1}) {
            View& sum = windows[window][viewer];
            const View& weights = network.stones[cell][viewer ^ static_cast<int>(mark)];
            for (std::size_t at = 0; at < LargeNetwork::view; at += hn::Lanes(Words()))
                storePart(hn::Add(partOf(sum, at), hn::Mul(sign, partOf(weights, at))), sum, at);
        }
    }
}

void poolWindowsHere(std::span<const Views> windows, Views& sums)
{
    for (std::size_t at = 0; at < LargeNetwork::view; at += hn::Lanes(Words())) {
        auto ofX = hn::Zero(Words());
        auto ofO = hn::Zero(Words());
        for (const Views& window : windows) {
            ofX = hn::SaturatedAdd(ofX, squareOf(partOf(window[0], at)));
            ofO = hn::SaturatedAdd(ofO, squareOf(partOf(window[1], at)));
        }
        storePart(ofX, sums[0], at);
        storePart(ofO, sums[1], at);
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
    // Four vectors of sums at a time, which are at most 32 outputs.
    const hn::CappedTag<std::int16_t, 16> words;
    const hn::RepartitionToWide<decltype(words)> sums;
    const hn::Rebind<std::int16_t, decltype(sums)> narrow;
    const std::size_t lanes = hn::Lanes(sums);
    for (std::size_t at = 0; at < outputs.size(); at += 4 * lanes) {
        // NOLINTBEGIN(readability-isolate-declaration): a vector cannot be put in an array.
        auto first = hn::Zero(sums), second = first, third = first, fourth = first;
        auto firstRest = first, secondRest = first, thirdRest = first, fourthRest = first;
        // NOLINTEND(readability-isolate-declaration)
        const std::int16_t* row = weights + 2 * at;
        for (std::size_t input = 0; input < inputs.size(); input += 2, row += 2 * outputs.size()) {
            std::int32_t both = 0;
            std::memcpy(&both, &inputs[input], sizeof both);
            const auto pair = hn::BitCast(words, hn::Set(sums, both));
            const auto add = [&](std::size_t part, auto& sum, auto& rest) HWY_ATTR {
                sum = hn::ReorderWidenMulAccumulate(
                    sums, pair, hn::Load(words, row + 2 * lanes * part), sum, rest);
            };
            add(0, first, firstRest);
            add(1, second, secondRest);
            add(2, third, thirdRest);
            add(3, fourth, fourthRest);
        }
        const auto store = [&](std::size_t part, auto sum, auto rest) HWY_ATTR {
            const std::size_t start = at + lanes * part;
            const auto unit =
                hn::Add(hn::ShiftRight<weightBits>(hn::RearrangeToOddPlusEven(sum, rest)),
                        hn::PromoteTo(sums, hn::LoadU(narrow, biases + start)));
            hn::StoreU(hn::Max(hn::DemoteTo(narrow, unit), hn::Set(narrow, floor)), narrow,
                       &outputs[start]);
        };
        store(0, first, firstRest);
        store(1, second, secondRest);
        store(2, third, thirdRest);
        store(3, fourth, fourthRest);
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
HWY_EXPORT(rateMovesHere);
HWY_EXPORT(changeWindowsHere);
HWY_EXPORT(poolWindowsHere);
HWY_EXPORT(applyWholeLayerHere);

void judgeSegments(const LargeNetwork::ForMover& weights, const PatternBoard& board,
                   std::span<const Segment> segments, std::span<LargeNetwork::View> features,
                   LargeNetwork::Views& sums)
{
    HWY_DYNAMIC_DISPATCH(judgeSegmentsHere)(weights, board, segments, features, sums);
}

void rateSegments(const LargeNetwork::Views& queries, std::span<const Segment> segments,
                  std::span<const LargeNetwork::View> features, std::span<int> gapRatings)
{
    HWY_DYNAMIC_DISPATCH(rateSegmentsHere)(queries, segments, features, gapRatings);
}

void rateMoves(const LargeNetwork& network, const PatternBoard& board,
               std::span<const std::uint8_t> places, const LargeNetwork::View& query,
               std::span<const Spot> spots, std::span<int> ratings)
{
    HWY_DYNAMIC_DISPATCH(rateMovesHere)(network, board, places, query, spots, ratings);
}

void changeWindows(const LargeNetwork& network, std::span<const StoneInWindow> stone, Mark mark,
                   bool isAdded, std::span<LargeNetwork::Views> windows)
{
    HWY_DYNAMIC_DISPATCH(changeWindowsHere)(network, stone, mark, isAdded, windows);
}

void poolWindows(std::span<const LargeNetwork::Views> windows, LargeNetwork::Views& sums)
{
    HWY_DYNAMIC_DISPATCH(poolWindowsHere)(windows, sums);
}

void applyWholeLayer(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                     const std::int16_t* biases, std::int16_t floor,
                     std::span<std::int16_t> outputs)
{
    HWY_DYNAMIC_DISPATCH(applyWholeLayerHere)(inputs, weights, biases, floor, outputs);
}

} // namespace noughts::kernels
#endif
