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

template <std::size_t count>
void rectify(std::array<float, count>& units)
{
    for (float& unit : units)
        unit = std::max(unit, 0.0F);
}

/// Turns the errors of rectified units into those before it. A little leak keeps units from dying.
template <std::size_t count>
void unrectify(const std::array<float, count>& units, std::array<float, count>& errors)
{
    for (std::size_t unit = 0; unit < count; ++unit)
        errors[unit] *= units[unit] > 0 ? 1 : 0.01F;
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

template <std::size_t inputs, std::size_t outputs>
void Learner::passBack(int layerAt, const std::array<float, inputs>& input,
                       const std::array<float, outputs>& outputError,
                       std::array<float, inputs>& inputError)
{
    for (std::size_t unit = 0; unit < inputs; ++unit) {
        const std::size_t row = layerAt + unit * outputs;
        addScaled<outputs>(&m_gradient[row], outputError.data(), input[unit]);
        inputError[unit] += dot<outputs>(&m_weights[row], outputError.data());
    }
    addScaled<outputs>(&m_gradient[layerAt + inputs * outputs], outputError.data(), 1);
}

Learner::Loss Learner::study(const Lesson& lesson)
{
    const float* weights = m_weights.data();
    float* gradient = m_gradient.data();
    const Features sum = computeFeatures(lesson);
    Hidden hidden{};
    kernels::applyLayer(sum, weights + N::hiddenAt, hidden);
    rectify(hidden);
    Hidden deep{};
    kernels::applyLayer(hidden, weights + N::deepAt, deep);
    rectify(deep);
    Features query{};
    kernels::applyLayer(hidden, weights + N::queryAt, query);
    const float logit = dot<N::hidden>(hidden.data(), weights + N::valueAt) +
                        dot<N::hidden>(deep.data(), weights + N::valueAt + N::hidden) +
                        weights[N::valueBiasAt];
    const float expectation = 1 / (1 + std::exp(-std::clamp(logit, -15.0F, 15.0F)));
    const Loss loss{-lesson.expectation * std::log(expectation) -
                        (1 - lesson.expectation) * std::log(1 - expectation),
                    judgeMoves(lesson, query)};

    // Backwards: each "error" is the slope of the loss at what it is named after.
    const float valueError = expectation - lesson.expectation;
    gradient[N::valueBiasAt] += valueError;
    const auto errorFromValue = [&](const Hidden& units, int weightsAt) {
        Hidden error{};
        addScaled<N::hidden>(gradient + weightsAt, units.data(), valueError);
        addScaled<N::hidden>(error.data(), weights + weightsAt, valueError);
        return error;
    };
    Hidden deepError = errorFromValue(deep, N::valueAt + N::hidden);
    unrectify(deep, deepError);
    Hidden hiddenError = errorFromValue(hidden, N::valueAt);
    passBack(N::deepAt, hidden, deepError, hiddenError);
    passBack(N::queryAt, hidden, passBackFromMoves(lesson), hiddenError);
    unrectify(hidden, hiddenError);
    Features sumError{};
    passBack(N::hiddenAt, sum, hiddenError, sumError);
    passBackToEmbeddings(lesson, query, sumError);
    return loss;
}

Learner::Features Learner::passBackFromMoves(const Lesson& lesson)
{
    Features queryError{};
    for (std::size_t cell = 0; cell < lesson.cells.size(); ++cell) {
        addScaled<N::features>(queryError.data(), m_cellFeatures[cell].data(), m_moveErrors[cell]);
        for (const int age : {0, 1})
            m_gradient[N::nearnessAt + age * N::distances + lesson.cells[cell].distances[age]] +=
                m_moveErrors[cell];
    }
    return queryError;
}

void Learner::passBackToEmbeddings(const Lesson& lesson, const Features& query,
                                   const Features& sumError)
{
    Features everyCellError{};
    addScaled<N::features>(everyCellError.data(), sumError.data(), N::sumScale);
    for (std::size_t cell = 0; cell < lesson.cells.size(); ++cell) {
        Features error = everyCellError;
        addScaled<N::features>(error.data(), query.data(), m_moveErrors[cell]);
        for (int feature = 0; feature < N::features; ++feature)
            error[feature] = m_cellFeatures[cell][feature] > 0 ? error[feature] : 0;
        const auto rows = rowsOf(lesson.cells[cell].shapes);
        for (int row = 0; row < 8; ++row)
            addScaled<N::view>(&m_gradient[rows[row]], &error[row / 4 * N::view], 1);
    }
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
    // The first embedding stays zero.
    for (int index = N::view; index < N::parameterCount; ++index) {
        const float slope = std::exchange(m_gradient[index], 0.0F) + tiny;
        m_mean[index] += 0.1F * (slope - m_mean[index]);
        m_meanSquare[index] += 0.002F * (slope * slope - m_meanSquare[index]);
        const float change =
            m_mean[index] / (std::sqrt(m_meanSquare[index]) + 1e-3F) + decay * m_weights[index];
        m_weights[index] = std::clamp(m_weights[index] - rate * change, -largest, largest);
    }
}

} // namespace noughts
