#include "engine/games/ultimate/UltimateKernels.h"

#include <cstring>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/games/ultimate/UltimateKernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace noughts::ultimate::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Row = Network::Row;
using Words = hn::CappedTag<std::int16_t, Network::hidden>;
#if HWY_TARGET == HWY_SCALAR
using Sums = hn::ScalableTag<std::int32_t>;
#else
using Sums = hn::RepartitionToWide<Words>;
#endif

constexpr int half = Network::width / 2;
using Products = std::array<std::int16_t, half>;

HWY_INLINE auto wordsOf(const Row& row, std::size_t at)
{
    return hn::Load(Words(), &row.numbers[at]);
}

void replaceRowHere(const Row& sum, const Row& less, const Row& more, Row& result)
{
    for (std::size_t at = 0; at < Network::width; at += hn::Lanes(Words()))
        hn::Store(hn::Add(hn::Sub(wordsOf(sum, at), wordsOf(less, at)), wordsOf(more, at)), Words(),
                  &result.numbers[at]);
}

/// The total, held between 0 and 1.
HWY_INLINE auto unitsOf(const Terms& terms, std::size_t at)
{
    const auto boards = hn::Add(hn::Sub(wordsOf(*terms.sum, at), wordsOf(*terms.less, at)),
                                wordsOf(*terms.more, at));
    const auto total =
        hn::Add(boards, hn::Add(wordsOf(*terms.due, at), wordsOf(*terms.dueBias, at)));
    return hn::Min(hn::Max(total, hn::Zero(Words())), hn::Set(Words(), Network::rowUnit));
}

/// What the hidden units from `first` on add to the output, given their weighted inputs.
HWY_INLINE auto shareOf(hn::Vec<Sums> weighted, const Network::Head& head, std::size_t first)
{
    constexpr int productBits = std::countr_zero(unsigned{Network::productUnit});
    const Sums sums;
    const auto units =
        hn::ShiftRight<productBits>(hn::Add(weighted, hn::Load(sums, &head.biases[first])));
    const auto held = hn::Min(hn::Max(units, hn::Zero(sums)),
                              hn::Set(sums, Network::hiddenCeiling * Network::hiddenUnit));
    return hn::Mul(held, hn::Load(sums, &head.outputWeights[first]));
}

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE auto shareOfTwo(const Products& products, const Network::Head& head, std::size_t first)
{
    std::array<int, 2> sums{};
    for (int input = 0; input < half; ++input) {
        for (std::size_t unit = 0; unit < sums.size(); ++unit)
            sums[unit] +=
                products[input] *
                head.weights[(input / 2 * Network::hidden + first + unit) * 2 + input % 2];
    }
    return hn::Add(shareOf(hn::Set(Sums(), sums[0]), head, first),
                   shareOf(hn::Set(Sums(), sums[1]), head, first + 1));
}
#else
/// What two vectors of hidden units, from `first` on, add to the output.
HWY_INLINE auto shareOfTwo(const Products& products, const Network::Head& head, std::size_t first)
{
    const Sums sums;
    const std::size_t lanes = hn::Lanes(sums);
    auto low = hn::Zero(sums);
    auto lowRest = hn::Zero(sums);
    auto high = hn::Zero(sums);
    auto highRest = hn::Zero(sums);
    HWY_UNROLL(4)
    for (std::size_t input = 0; input < half; input += 2) {
        std::int32_t both = 0;
        std::memcpy(&both, &products[input], sizeof both);
        const auto pair = hn::BitCast(Words(), hn::Set(sums, both));
        const std::int16_t* weights = &head.weights[input * Network::hidden + 2 * first];
        low = hn::ReorderWidenMulAccumulate(sums, pair, hn::Load(Words(), weights), low, lowRest);
        high = hn::ReorderWidenMulAccumulate(sums, pair, hn::Load(Words(), weights + 2 * lanes),
                                             high, highRest);
    }
    return hn::Add(shareOf(hn::RearrangeToOddPlusEven(low, lowRest), head, first),
                   shareOf(hn::RearrangeToOddPlusEven(high, highRest), head, first + lanes));
}
#endif

int outputHere(const Terms& terms, const Network::Head& head)
{
    static_assert(Network::rowUnit == 256 && Network::productUnit == 2048);
    alignas(64) Products products;
    for (std::size_t at = 0; at < half; at += hn::Lanes(Words()))
        hn::Store(hn::MulHigh(hn::ShiftLeft<5>(unitsOf(terms, at)),
                              hn::ShiftLeft<6>(unitsOf(terms, half + at))),
                  Words(), &products[at]);
    auto output = hn::Zero(Sums());
    for (std::size_t first = 0; first < Network::hidden; first += 2 * hn::Lanes(Sums()))
        output = hn::Add(output, shareOfTwo(products, head, first));
    return head.outputBias + hn::GetLane(hn::SumOfLanes(Sums(), output));
}

} // namespace
} // namespace noughts::ultimate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts::ultimate {

HWY_EXPORT(replaceRowHere);
HWY_EXPORT(outputHere);

void replaceRow(const Network::Row& sum, const Network::Row& less, const Network::Row& more,
                Network::Row& result)
{
    HWY_DYNAMIC_DISPATCH(replaceRowHere)(sum, less, more, result);
}

int outputOf(const Terms& terms, const Network::Head& head)
{
    return HWY_DYNAMIC_DISPATCH(outputHere)(terms, head);
}

} // namespace noughts::ultimate
#endif
