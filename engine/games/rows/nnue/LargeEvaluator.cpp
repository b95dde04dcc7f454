#include "engine/games/rows/nnue/LargeEvaluator.h"

#include "engine/games/rows/nnue/Policy.h"
#include "engine/search/RoughMath.h"

#include <hwy/cache_control.h>
#include <numbers>
#include <numeric>

namespace noughts {

LargeEvaluator::LargeEvaluator(const WeightFile& weights, const PatternBoard& board)
    : m_network(LargeNetwork::shared(weights, board.rules())),
      m_board(board),
      m_cellSum(m_network->cells, board),
      m_tracker(board),
      m_windows(*m_network, board)
{
    board.freeSpots().forEach([&](Spot spot) {
        m_places[spot] = static_cast<std::uint8_t>(edgePlaceOf(board.rules(), cellOfSpot(spot)));
    });
}

void LargeEvaluator::prefetch(std::uint64_t key) const
{
    hwy::Prefetch(&m_verdicts[key % rememberedVerdicts]);
}

LargeEvaluator::Verdict LargeEvaluator::verdict()
{
    // Each deeper search meets most positions again.
    Verdict& known = m_verdicts[m_board.key() % rememberedVerdicts];
    const auto check = static_cast<std::uint32_t>(m_board.key() >> 32) | 1;
    if (known.check != check)
        known = freshVerdict(check);
    return known;
}

LargeEvaluator::Verdict LargeEvaluator::freshVerdict(std::uint32_t check)
{
    using architecture::activationUnit;
    updateHidden();
    kernels::applyWholeLayer(hiddenUnits(), m_network->deepWeights.data(),
                             m_network->deepBiases.data(), 0,
                             std::span(m_units).last<architecture::deep>());
    const auto output = [&](int row) {
        // Unsigned, since only a damaged weight file could overflow it.
        const auto sum = std::inner_product(m_units.begin(), m_units.end(),
                                            m_network->verdictWeights[row].begin(), 0U);
        return static_cast<int>(sum) / architecture::weightUnit + m_network->verdictBiases[row];
    };
    const int score =
        std::clamp(output(0) * scoreUnit / activationUnit, -highestScore, highestScore);
    const float logDoubt = std::clamp(static_cast<float>(output(1)) / activationUnit, -4.0F, 2.0F);
    return {
        check, static_cast<std::int16_t>(score),
        static_cast<std::int16_t>(scoreUnit * roughExp2(std::numbers::log2e_v<float> * logDoubt))};
}

void LargeEvaluator::rate(std::span<const Spot> spots, std::vector<RatedMove>& moves)
{
    moves.resize(spots.size());
    if (spots.empty())
        return;
    updateHidden();
    std::array<std::int16_t, architecture::query> query;
    kernels::applyWholeLayer(hiddenUnits(), m_network->queryWeights.data(),
                             m_network->queryBiases.data(), INT16_MIN, query);
    const auto [forMoves, forOwn, forOther] =
        std::bit_cast<std::array<LargeNetwork::View, 3>>(query);
    const bool isX = m_board.toMove() == Mark::X;
    kernels::rateSegments({isX ? forOwn : forOther, isX ? forOther : forOwn}, m_segments,
                          m_segmentFeatures, m_gapRatings);
    kernels::rateMoves(*m_network, m_board, m_places, forMoves, spots, m_ratings);
    for (std::size_t index = 0; index < spots.size(); ++index)
        m_ratings[index] += m_gapRatings[spots[index] + 1];
    for (const Segment& segment : m_segments) {
        for (const Spot gap : segment.gaps)
            m_gapRatings[gap + 1] = 0;
    }
    finishRating(m_board, m_network->nearness, spots, m_ratings, moves);
}

void LargeEvaluator::updateHidden()
{
    using namespace architecture;
    if (m_key == m_board.key())
        return;
    m_key = m_board.key();
    const int own = static_cast<int>(m_board.toMove());
    const LargeNetwork::ForMover& weights = m_network->forMover[own];

    m_segments = m_tracker.segments();
    if (m_segmentFeatures.size() < m_segments.size())
        m_segmentFeatures.resize(2 * m_segments.size());
    LargeNetwork::Views segments;
    kernels::judgeSegments(weights, m_board, m_segments, m_segmentFeatures, segments);
    const LargeNetwork::Views windows = m_windows.pooled();
    const FeatureSum::Totals& cells = m_cellSum.current();

    std::array<std::int16_t, pooled> sums;
    for (const int side : {0, 1}) {
        const int place = view * (side ^ own);
        std::transform(&cells[view * side], &cells[view * side] + view, &sums[place], [](int sum) {
            constexpr int surplus = std::countr_zero(0U + featureUnit / cellSumUnit);
            return static_cast<std::int16_t>(std::min<int>(sum >> surplus, INT16_MAX));
        });
        std::ranges::copy(segments[side], &sums[2 * view + place]);
        std::ranges::copy(windows[side], &sums[4 * view + place]);
    }
    std::array<std::int16_t, hidden> hiddenSums;
    kernels::applyWholeLayer(sums, m_network->hiddenWeights.data(), weights.hiddenBiases.data(),
                             -ceiling * activationUnit, hiddenSums);
    for (int unit = 0; unit < hidden; ++unit) {
        const std::int16_t below = std::min<std::int16_t>(hiddenSums[unit], 0);
        m_units[unit] = std::max<std::int16_t>(hiddenSums[unit], 0);
        m_units[hidden + unit] =
            static_cast<std::int16_t>(below * below / (ceiling * activationUnit));
    }
}

} // namespace noughts
