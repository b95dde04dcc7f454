#include "engine/games/rows/nnue/LargeEvaluator.h"

#include "engine/games/rows/nnue/Kernels.h"
#include "engine/games/rows/nnue/LargeKernels.h"
#include "engine/games/rows/nnue/Policy.h"

#include <numeric>

namespace noughts {
namespace {

using Pooled = std::array<std::int16_t, LargeNetwork::pooled>;

/// Where a side's view of the cells starts among the pooled features.
int cellViewAt(int side, Mark mover)
{
    return LargeNetwork::view * (side ^ static_cast<int>(mover));
}

int segmentViewAt(int side, Mark mover)
{
    return 2 * LargeNetwork::view + cellViewAt(side, mover);
}

} // namespace

LargeEvaluator::LargeEvaluator(const WeightFile& weights, const PatternBoard& board)
    : m_network(weights, board.rules()),
      m_board(board),
      m_cellSum(m_network.embeddings, board),
      m_tracker(board)
{
}

int LargeEvaluator::score()
{
    // Each deeper search meets most positions again.
    Remembered& known = m_scores[m_board.key() % rememberedScores];
    const auto check = static_cast<std::uint32_t>(m_board.key() >> 32) | 1;
    if (known.check != check)
        known = {check, freshScore()};
    return known.score;
}

int LargeEvaluator::freshScore()
{
    updateHidden();
    kernels::applyWholeLayer(hiddenUnits(), m_network.deepWeights.data(),
                             m_network.deepBiases.data(), 0,
                             std::span(m_units).last<LargeNetwork::deep>());
    const std::int64_t sum = std::inner_product(m_units.begin(), m_units.end(),
                                                m_network.valueWeights.begin(), std::int64_t{0});
    const int logit = static_cast<int>(sum / LargeNetwork::weightUnit) + m_network.valueBias;
    return std::clamp(logit * scoreUnit / LargeNetwork::activationUnit, -highestScore,
                      highestScore);
}

void LargeEvaluator::rate(std::span<const Spot> spots, std::vector<RatedMove>& moves)
{
    moves.resize(spots.size());
    if (spots.empty())
        return;
    updateHidden();
    Pooled query;
    kernels::applyWholeLayer(hiddenUnits(), m_network.queryWeights.data(),
                             m_network.queryBiases.data(), INT16_MIN, query);
    CellFeatures cellQuery;
    std::array<LargeNetwork::View, 2> segmentQueries;
    for (const int side : {0, 1}) {
        std::copy_n(&query[cellViewAt(side, m_board.toMove())], LargeNetwork::view,
                    &cellQuery[side * LargeNetwork::view]);
        std::copy_n(&query[segmentViewAt(side, m_board.toMove())], LargeNetwork::view,
                    segmentQueries[side].begin());
    }
    std::ranges::transform(spots, m_shapes.begin(),
                           [this](Spot spot) { return m_board.shapesAt(spot); });
    kernels::rateShapes(m_network.embeddings, cellQuery, std::span(m_shapes).first(spots.size()),
                        m_ratings);
    addSegmentRatings(segmentQueries, spots);
    finishRating(m_board, m_network.nearness, spots, m_ratings, moves);
}

void LargeEvaluator::addSegmentRatings(const std::array<LargeNetwork::View, 2>& queries,
                                       std::span<const Spot> spots)
{
    kernels::rateSegments(queries, m_segments, m_segmentFeatures, m_segmentRatings);
    for (std::size_t index = 0; index < m_segments.size(); ++index) {
        for (const Spot gap : m_segments[index].gaps)
            m_gapRatings[gap + 1] += gap == noSpot ? 0 : m_segmentRatings[index];
    }
    for (std::size_t index = 0; index < spots.size(); ++index)
        m_ratings[index] += m_gapRatings[spots[index] + 1];
    for (const Segment& segment : m_segments) {
        for (const Spot gap : segment.gaps)
            m_gapRatings[gap + 1] = 0;
    }
}

void LargeEvaluator::updateHidden()
{
    if (m_key == m_board.key())
        return;
    m_key = m_board.key();

    m_segments = m_tracker.segments();
    if (m_segmentFeatures.size() < m_segments.size()) {
        m_segmentFeatures.resize(2 * m_segments.size());
        m_segmentRatings.resize(m_segmentFeatures.size());
    }
    std::array<LargeNetwork::View, 2> segmentSums;
    kernels::judgeSegments(m_network, m_board, m_segments, m_segmentFeatures, segmentSums);

    const Mark mover = m_board.toMove();
    const FeatureSum::Totals& cellSum = m_cellSum.current();
    Pooled pooled;
    for (const int side : {0, 1}) {
        // Halved, the sums of all but the most crowded boards fit in 16 bits.
        std::ranges::transform(
            std::span(cellSum).subspan(side * LargeNetwork::view, LargeNetwork::view),
            &pooled[cellViewAt(side, mover)],
            [](int sum) { return static_cast<std::int16_t>(std::min<int>(sum >> 1, INT16_MAX)); });
        std::ranges::copy(segmentSums[side], &pooled[segmentViewAt(side, mover)]);
    }
    kernels::applyWholeLayer(pooled, m_network.hiddenWeights.data(),
                             m_network.hiddenBiases[static_cast<int>(mover)].data(), 0,
                             hiddenUnits());
}

} // namespace noughts
