#include "engine/search/network/Evaluator.h"

#include "engine/search/network/Kernels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace noughts {
namespace {

/// e^x for x <= 0, within a few percent, which is close enough to weigh moves.
float roughExp(float x)
{
    constexpr float bitsPerUnit = 12'102'203; // 2^23 / ln 2
    constexpr float bitsOfOne = 1'064'992'000.0F;
    return std::bit_cast<float>(
        static_cast<std::int32_t>(bitsPerUnit * std::max(x, -60.0F) + bitsOfOne));
}

} // namespace

Evaluator::Evaluator(const Network& network, const PatternBoard& board)
    : m_network(network), m_board(board), m_sums(board.rules().cellCount() + 1)
{
    std::vector<ShapeChange> changes;
    board.activeSpots().forEach([&](Spot spot) { changes.push_back({0, board.shapesAt(spot)}); });
    kernels::applyChanges(network, changes, {}, m_sums.front().features);
}

int Evaluator::score()
{
    updateHidden();
    const float* weights = &m_network.parameters[Network::valueAt];
    const float logit =
        std::inner_product(m_hidden.begin(), m_hidden.end(), weights, weights[Network::hidden]);
    return static_cast<int>(std::clamp<float>(scoreUnit * logit, -highestScore, highestScore));
}

void Evaluator::rate(std::span<const Spot> spots, std::vector<RatedMove>& moves)
{
    updateHidden();
    std::array<float, Network::features> ownFirst;
    kernels::applyLayer(m_hidden, &m_network.parameters[Network::queryAt], ownFirst);
    Network::Features query;
    const int ownAt = Network::view * static_cast<int>(m_board.toMove());
    for (const int half : {0, Network::view}) {
        for (int feature = 0; feature < Network::view; ++feature)
            query[(half ^ ownAt) + feature] = static_cast<std::int16_t>(
                std::clamp(Network::queryUnit * ownFirst[half + feature], -16'000.0F, 16'000.0F));
    }
    std::ranges::transform(spots, m_shapes.begin(),
                           [this](Spot spot) { return m_board.shapesAt(spot); });
    kernels::rateCells(m_network, query, std::span(m_shapes).first(spots.size()), m_ratings);

    const float* nearness = &m_network.parameters[Network::nearnessAt];
    const Spot last = m_board.recentMove(1);
    const Spot ownLast = m_board.recentMove(2);
    float highest = -HUGE_VALF;
    moves.resize(spots.size());
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const float logit =
            static_cast<float>(m_ratings[index]) / (Network::featureUnit * Network::queryUnit) +
            nearness[Network::distanceClass(spots[index], last)] +
            nearness[Network::distances + Network::distanceClass(spots[index], ownLast)];
        moves[index] = {spots[index], -logit};
        highest = std::max(highest, logit);
    }
    float total = 0;
    for (const RatedMove& move : moves)
        total += roughExp(-move.surprise - highest);
    const float offset = highest + std::log(std::max(total, 1.0F));
    for (RatedMove& move : moves)
        move.surprise += offset;
}

void Evaluator::updateHidden()
{
    if (m_hiddenKey == m_board.key())
        return;
    m_hiddenKey = m_board.key();

    int ply = m_board.ply();
    while (ply > 0 && m_sums[ply].key != m_board.keyAt(ply))
        --ply;
    for (++ply; ply <= m_board.ply(); ++ply) {
        kernels::applyChanges(m_network, m_board.changesOf(ply), m_sums[ply - 1].features,
                              m_sums[ply].features);
        m_sums[ply].key = m_board.keyAt(ply);
    }

    const Network::Features& sum = m_sums[m_board.ply()].features;
    const int ownAt = Network::view * static_cast<int>(m_board.toMove());
    std::array<float, Network::features> inputs;
    for (const int half : {0, Network::view}) {
        for (int feature = 0; feature < Network::view; ++feature)
            inputs[half + feature] =
                static_cast<float>(static_cast<std::uint16_t>(sum[(half ^ ownAt) + feature])) *
                (Network::sumScale / Network::featureUnit);
    }
    kernels::applyLayer(inputs, &m_network.parameters[Network::hiddenAt], m_hidden);
    for (float& unit : m_hidden)
        unit = std::max(unit, 0.0F);
}

} // namespace noughts
