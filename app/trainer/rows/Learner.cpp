#include "app/trainer/rows/Learner.h"

#include <cmath>

namespace noughts::trainer {
namespace {

using architecture::hidden;
static_assert(hidden == 2, "Each view of the hidden units has a function of its own.");

template <typename EachLayer, std::size_t count>
std::array<EachLayer, count> layersOf(const std::array<typename EachLayer::Weights, count>& weights,
                                      std::array<typename EachLayer::Weights, count>& gradients)
{
    return [&]<std::size_t... index>(std::index_sequence<index...>) {
        return std::array<EachLayer, count>{EachLayer(weights[index], gradients[index])...};
    }(std::make_index_sequence<count>());
}

/// How far a logit is from that of a value. Beyond odds of 100 to 1, an error does not matter.
float missOf(float logit, float value)
{
    constexpr float widest = 4.6F;
    constexpr float least = 0.05F;
    const float wanted = std::clamp(std::log(value) - std::log(1 - value), -widest, widest);
    return std::abs(wanted - std::clamp(logit, -widest, widest)) + least;
}

} // namespace

Learner::Learner(const Weights& weights, const Normalisation& normalisation, Weights& gradient,
                 Statistics& statistics)
    : m_trunk(weights, gradient),
      m_hidden(layersOf<HiddenLayer>(weights.hidden, gradient.hidden)),
      m_deep(weights.deep, gradient.deep),
      m_queryLayers(layersOf<LaterLayer>(weights.queries, gradient.queries)),
      m_weights(weights),
      m_normalisation(normalisation),
      m_gradient(gradient),
      m_statistics(statistics)
{
}

Learner::Outcome Learner::forward(const Lesson& lesson, Symmetry symmetry)
{
    m_role = static_cast<int>(lesson.role);
    m_pooled = m_trunk.pool(lesson, symmetry);
    for (int sum = 0; sum < architecture::pooled; ++sum)
        m_normalised[sum] =
            (m_pooled[sum] - m_normalisation.means[sum]) * m_normalisation.scales[sum];
    for (int sum = 0; sum < hidden; ++sum)
        m_hiddenSums[sum] = m_hidden[sum].forward(m_normalised) + m_weights.roleBiases[m_role][sum];
    m_units = {m_hiddenSums[0].positive(), m_hiddenSums[1].squared()};
    m_units.back() = m_deep.forward(hiddenUnits()).positive();
    for (int query = 0; query < architecture::queries; ++query)
        m_queries[query] = m_queryLayers[query].forward(hiddenUnits());
    const auto output = [&](int row) {
        View products{};
        for (int input = 0; input < architecture::verdictInputs; ++input)
            products += m_units[input] * m_weights.verdict[row][input];
        return products.sum() + m_weights.verdictBiases[row];
    };

    const float logit = output(0);
    const float logDoubt = output(1);
    // The doubt's loss is the surprise of the miss, under a Laplace distribution that wide.
    const float missInDoubts = missOf(logit, lesson.value) * std::exp(-logDoubt);
    m_slopes = {1 / (1 + std::exp(-logit)) - lesson.value, 1 - missInDoubts};
    const float crossEntropy =
        std::max(logit, 0.0F) - logit * lesson.value + std::log1p(std::exp(-std::abs(logit)));
    return {static_cast<float>(m_role), logit, logDoubt, crossEntropy, m_trunk.rate(m_queries),
            logDoubt + missInDoubts};
}

void Learner::backward(const Shares& shares)
{
    Views<architecture::verdictInputs> byUnits{};
    for (int row = 0; const float share : {shares.value, shares.doubt}) {
        const float slope = share * m_slopes[row];
        for (int input = 0; input < architecture::verdictInputs; ++input) {
            m_gradient.verdict[row][input] += m_units[input] * slope;
            byUnits[input] += m_weights.verdict[row][input] * slope;
        }
        m_gradient.verdictBiases[row++] += slope;
    }
    const auto byHiddenUnits = std::span(byUnits).first<hidden>();
    m_deep.backward(hiddenUnits(), m_units.back().backThroughPositive(byUnits.back()),
                    byHiddenUnits);
    const Trunk::Queries byQueries = m_trunk.backToQueries(m_queries, shares.move);
    for (int query = 0; query < architecture::queries; ++query)
        m_queryLayers[query].backward(hiddenUnits(), byQueries[query], byHiddenUnits);

    Trunk::Pooled byNormalised{};
    const Views<hidden> bySums{m_hiddenSums[0].backThroughPositive(byUnits[0]),
                               m_hiddenSums[1].backThroughSquared(byUnits[1])};
    for (int sum = 0; sum < hidden; ++sum) {
        m_gradient.roleBiases[m_role][sum] += bySums[sum];
        m_hidden[sum].backward(m_normalised, bySums[sum], byNormalised);
    }
    m_trunk.backward(m_queries, backToPooled(byNormalised));
}

Trunk::Pooled Learner::backToPooled(const Trunk::Pooled& byNormalised)
{
    Trunk::Pooled byPooled;
    for (int sum = 0; sum < architecture::pooled; ++sum) {
        m_statistics.pooled[sum] += m_pooled[sum];
        m_statistics.squares[sum] += m_pooled[sum] * m_pooled[sum];
        m_statistics.pullOnMeans[sum] += byNormalised[sum];
        m_statistics.pullOnScales[sum] += byNormalised[sum] * m_normalised[sum];
        byPooled[sum] = (byNormalised[sum] - m_normalisation.pullOnMeans[sum] -
                         m_normalisation.pullOnScales[sum] * m_normalised[sum]) *
                        m_normalisation.scales[sum];
    }
    return byPooled;
}

} // namespace noughts::trainer
