#include "app/trainer/rows/StarLayer.h"

namespace noughts::trainer {

using architecture::rayLength;

StarLayer::StarLayer(const Weights& weights, Weights& gradient)
    : m_signal(weights.signal, gradient.signal),
      m_weights(weights),
      m_gradient(gradient),
      m_features(Rules::maxCells),
      m_signals(Rules::maxCells),
      m_bySignals(Rules::maxCells),
      m_lines(spotSteps.size() * Rules::maxCells)
{
}

void StarLayer::listLinks()
{
    const std::vector<Star>& stars = m_lesson->stars;
    const auto placeOf = [this](std::size_t gap) {
        return &m_gapsBySpot[StarFollower::margin + m_lesson->cells[gap].spot()];
    };
    const auto linkOf = [&](int sender, int hearer, int ray, int cell) {
        return Link{
            static_cast<std::uint16_t>(sender), static_cast<std::uint16_t>(4 * hearer + ray / 2),
            static_cast<std::uint8_t>(rayOf(stars[hearer], ray)), static_cast<std::uint8_t>(cell)};
    };
    for (std::size_t gap = 0; gap < stars.size(); ++gap)
        *placeOf(gap) = static_cast<std::uint16_t>(gap + 1);
    m_links.clear();
    for (int gap = 0; gap < std::ssize(stars); ++gap) {
        const std::uint16_t* here = placeOf(gap);
        // One ray of each line is enough, since each gap that is found gives both links.
        CellSet found = 0;
        const auto otherAt = [here](int bit) {
            return here[(bit % rayLength + 1) * spotSteps[bit / rayLength]] - 1;
        };
#pragma GCC unroll 16
        for (int bit = 0; bit < 4 * rayLength; ++bit)
            found |= CellSet{otherAt(bit) >= 0} << bit;
        forEachCell(found, [&](int bit) {
            const int ray = bit / rayLength * 2;
            m_links.push_back(linkOf(otherAt(bit), gap, ray, bit % rayLength));
            m_links.push_back(linkOf(gap, otherAt(bit), ray + 1, bit % rayLength));
        });
    }
    for (std::size_t gap = 0; gap < stars.size(); ++gap)
        *placeOf(gap) = 0;
}

template <typename Visit>
void StarLayer::forEachLine(Visit visit) const
{
    for (int gap = 0; const Star star : m_lesson->stars) {
        for (int direction = 0; direction < 4; ++direction)
            visit(gap, 4 * gap + direction, m_lesson->cells[gap].shapes >> 8 * direction & 0xFF,
                  rayOf(star, 2 * direction), rayOf(star, 2 * direction + 1));
        ++gap;
    }
}

void StarLayer::forward(const Lesson& lesson, std::span<View> sums)
{
    m_lesson = &lesson;
    listLinks();
    forEachLine([&](int gap, int line, unsigned, unsigned along, unsigned against) {
        sums[gap] += m_weights.rays[along].embedding + m_weights.rays[against].embedding;
        m_lines[line] = m_weights.rays[along].bias + m_weights.rays[against].bias;
    });
    for (std::size_t gap = 0; gap < sums.size(); ++gap)
        m_signals[gap] = m_signal.forward(alone(m_features[gap] = sums[gap].positive()));
    for (const Link link : m_links)
        m_lines[link.line] +=
            m_signals[link.sender] * m_weights.rays[link.rayKind].factors[link.cell];
    forEachLine([&](int gap, int line, unsigned pair, unsigned, unsigned) {
        sums[gap] += m_lines[line] * m_weights.gates[pair];
    });
}

void StarLayer::backward(std::span<View> bySums)
{
    forEachLine([&](int gap, int line, unsigned pair, unsigned along, unsigned against) {
        m_gradient.gates[pair] += bySums[gap] * m_lines[line];
        const View byLine = m_lines[line] = bySums[gap] * m_weights.gates[pair];
        m_gradient.rays[along].bias += byLine;
        m_gradient.rays[against].bias += byLine;
    });
    std::fill_n(m_bySignals.begin(), bySums.size(), View{});
    for (const Link link : m_links) {
        const View byLine = m_lines[link.line];
        m_gradient.rays[link.rayKind].factors[link.cell] += byLine * m_signals[link.sender];
        m_bySignals[link.sender] += byLine * m_weights.rays[link.rayKind].factors[link.cell];
    }
    for (std::size_t gap = 0; gap < bySums.size(); ++gap) {
        View byFeatures{};
        m_signal.backward(alone(m_features[gap]), m_bySignals[gap], alone(byFeatures));
        bySums[gap] += m_features[gap].backThroughPositive(byFeatures);
        const View bySum = bySums[gap];
        for (int ray = 0; ray < architecture::rays; ++ray)
            m_gradient.rays[rayOf(m_lesson->stars[gap], ray)].embedding += bySum;
    }
}

} // namespace noughts::trainer
