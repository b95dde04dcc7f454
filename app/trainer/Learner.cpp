#include "app/trainer/Learner.h"

#include "engine/search/network/Kernels.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace noughts {
namespace {

using N = Network;

/// How much the choice of move counts beside the value.
constexpr float moveWeight = 0.25F;

/// Where a cell's embeddings start: four for the mover's view, then four for the other's.
std::array<int, 8> rowsOf(CellShapes shapes)
{
    std::array<int, 8> rows{};
    for (int direction = 0; direction < 4; ++direction) {
        const int pair = static_cast<int>(shapes >> 8 * direction & 0xFF);
        rows[direction] = N::embeddingAt + pair * N::view;
        rows[4 + direction] = N::embeddingAt + N::swappedSides(pair) * N::view;
    }
    return rows;
}

template <int count>
void addScaled(float* __restrict to, const float* __restrict from, float scale)
{
    for (int index = 0; index < count; ++index)
        to[index] += scale * from[index];
}

/// In eight running sums, which the compiler may keep in one vector.
template <int count>
float dot(const float* first, const float* second)
{
    std::array<float, 8> sums{};
    for (int at = 0; at < count; at += 8) {
        for (int lane = 0; lane < 8; ++lane)
            sums[lane] += first[at + lane] * second[at + lane];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

} // namespace

Learner::Learner(Rng& random)
    : m_weights(N::parameterCount),
      m_gradient(m_weights),
      m_mean(m_weights),
      m_meanSquare(m_weights.size(), 1)
{
    for (int index = N::view; index < N::nearnessAt; ++index)
        m_weights[index] = static_cast<float>(randomBelow(2001, random) - 1000) / 10'000;
}

std::vector<std::int16_t> Learner::stored() const
{
    std::vector<std::int16_t> values(m_weights.size());
    std::ranges::transform(m_weights, values.begin(),
                           [](float weight) { return std::lround(weight * N::storedUnit); });
    return values;
}

void Learner::restore(std::span<const std::int16_t> stored)
{
    m_weights = Network(stored).parameters;
}

Learner::Loss Learner::learn(std::span<const Lesson> lessons, int count, float rate, Rng& random)
{
    constexpr int batch = 128;
    Loss total;
    for (int done = 1; done <= count; ++done) {
        const Loss loss = study(pickAny(lessons, random));
        total = {total.value + loss.value / count, total.move + loss.move / count};
        if (done % batch == 0)
            step(rate * static_cast<float>(count - done) / static_cast<float>(count));
    }
    return total;
}

Learner::Loss Learner::study(const Lesson& lesson)
{
    const float* weights = m_weights.data();
    float* gradient = m_gradient.data();
    const Features sum = computeFeatures(lesson);
    Hidden hidden{};
    kernels::applyLayer(sum, weights + N::hiddenAt, hidden);
    for (float& unit : hidden)
        unit = std::max(unit, 0.0F);
    Features query{};
    kernels::applyLayer(hidden, weights + N::queryAt, query);
    const float logit =
        dot<N::hidden>(hidden.data(), weights + N::valueAt) + weights[N::valueBiasAt];
    const float expectation = 1 / (1 + std::exp(-std::clamp(logit, -15.0F, 15.0F)));
    const Loss loss{-lesson.expectation * std::log(expectation) -
                        (1 - lesson.expectation) * std::log(1 - expectation),
                    judgeMoves(lesson, query)};

    // Backwards: each "error" is the slope of the loss at what it is named after.
    const float valueError = expectation - lesson.expectation;
    Features queryError{};
    for (std::size_t cell = 0; cell < lesson.cells.size(); ++cell) {
        addScaled<N::features>(queryError.data(), m_cellFeatures[cell].data(), m_moveErrors[cell]);
        gradient[N::nearnessAt + lesson.cells[cell].distances[0]] += m_moveErrors[cell];
        gradient[N::nearnessAt + N::distances + lesson.cells[cell].distances[1]] +=
            m_moveErrors[cell];
    }
    gradient[N::valueBiasAt] += valueError;
    addScaled<N::hidden>(gradient + N::valueAt, hidden.data(), valueError);
    addScaled<N::features>(gradient + N::queryBiasAt, queryError.data(), 1);
    Hidden hiddenError{};
    for (int unit = 0; unit < N::hidden; ++unit) {
        const int row = N::queryAt + unit * N::features;
        addScaled<N::features>(gradient + row, queryError.data(), hidden[unit]);
        const float slope = hidden[unit] > 0 ? 1 : 0.01F; // A little leak keeps units from dying.
        hiddenError[unit] = slope * (valueError * weights[N::valueAt + unit] +
                                     dot<N::features>(weights + row, queryError.data()));
    }
    addScaled<N::hidden>(gradient + N::hiddenBiasAt, hiddenError.data(), 1);
    Features sumError{};
    for (int feature = 0; feature < N::features; ++feature) {
        const int row = N::hiddenAt + feature * N::hidden;
        addScaled<N::hidden>(gradient + row, hiddenError.data(), sum[feature]);
        sumError[feature] = N::sumScale * dot<N::hidden>(weights + row, hiddenError.data());
    }
    for (std::size_t cell = 0; cell < lesson.cells.size(); ++cell) {
        Features error = sumError;
        addScaled<N::features>(error.data(), query.data(), m_moveErrors[cell]);
        for (int feature = 0; feature < N::features; ++feature)
            error[feature] = m_cellFeatures[cell][feature] > 0 ? error[feature] : 0;
        const auto rows = rowsOf(lesson.cells[cell].shapes);
        for (int row = 0; row < 8; ++row)
            addScaled<N::view>(gradient + rows[row], &error[row / 4 * N::view], 1);
    }
    return loss;
}

Learner::Features Learner::computeFeatures(const Lesson& lesson)
{
    Features sum{};
    m_cellFeatures.resize(lesson.cells.size());
    for (std::size_t cell = 0; cell < lesson.cells.size(); ++cell) {
        Features features{};
        const auto rows = rowsOf(lesson.cells[cell].shapes);
        for (int row = 0; row < 8; ++row)
            addScaled<N::view>(&features[row / 4 * N::view], &m_weights[rows[row]], 1);
        for (float& feature : features)
            feature = feature > 0 ? feature : 0;
        addScaled<N::features>(sum.data(), features.data(), N::sumScale);
        m_cellFeatures[cell] = features;
    }
    return sum;
}

double Learner::judgeMoves(const Lesson& lesson, const Features& query)
{
    m_moveErrors.assign(lesson.cells.size(), 0);
    if (lesson.best < 0)
        return 0;
    for (std::size_t cell = 0; cell < lesson.cells.size(); ++cell) {
        const auto& [shapes, distances, isMove] = lesson.cells[cell];
        m_moveErrors[cell] = isMove ? dot<N::features>(query.data(), m_cellFeatures[cell].data()) +
                                          m_weights[N::nearnessAt + distances[0]] +
                                          m_weights[N::nearnessAt + N::distances + distances[1]]
                                    : -HUGE_VALF;
    }
    const float highest = std::ranges::max(m_moveErrors);
    float total = 0;
    for (float& logit : m_moveErrors) {
        logit = std::exp(std::max(logit - highest, -30.0F));
        total += logit;
    }
    const double loss = -std::log(m_moveErrors[lesson.best] / total);
    for (float& chance : m_moveErrors)
        chance *= moveWeight / total;
    m_moveErrors[lesson.best] -= moveWeight;
    return loss;
}

void Learner::step(float rate)
{
    // Within what a stored weight can hold.
    constexpr float largest = 8;
    constexpr float decay = 0.02F;
    // Keeps the averages of unused weights from becoming denormal numbers, which are slow.
    constexpr float tiny = 1e-12F;
    for (int index = N::view; index < N::parameterCount;
         ++index) { // The first embedding stays zero.
        const float slope = std::exchange(m_gradient[index], 0.0F) + tiny;
        m_mean[index] += 0.1F * (slope - m_mean[index]);
        m_meanSquare[index] += 0.002F * (slope * slope - m_meanSquare[index]);
        const float change =
            m_mean[index] / (std::sqrt(m_meanSquare[index]) + 1e-3F) + decay * m_weights[index];
        m_weights[index] = std::clamp(m_weights[index] - rate * change, -largest, largest);
    }
}

} // namespace noughts
