#include "app/trainer/rows/Trunk.h"

#include <cmath>

namespace noughts::trainer {
namespace {

constexpr std::array bothSides{0, 1};

template <typename Weights>
auto pairsOf(Weights& weights, const Lesson& lesson, CellShapes shapes)
{
    auto& pairs = weights.pairs[static_cast<int>(lesson.role)];
    return std::array{&pairs[shapes & 0xFF], &pairs[shapes >> 8 & 0xFF],
                      &pairs[shapes >> 16 & 0xFF], &pairs[shapes >> 24]};
}

Trunk::View cellSumOf(const std::array<const Trunk::Embedding*, 4>& pairs, int side)
{
    return (pairs[0]->cell[side] + pairs[1]->cell[side]) +
           (pairs[2]->cell[side] + pairs[3]->cell[side]);
}

/// Each gap has one for the owner's shape along the segment, and one for each pair across it.
template <typename Weights, typename Visit>
void forEachTermOf(Weights& weights, const Lesson& lesson, const Lesson::OwnedSegment& segment,
                   Visit visit)
{
    const int owner = segment.owner;
    auto& along = weights.along[static_cast<int>(lesson.role)][segment.gapCount - 2];
    for (const int gap : std::span(segment.gaps).first(segment.gapCount)) {
        const CellShapes shapes = std::rotr(lesson.cells[gap], 8 * segment.direction);
        const auto pairs = pairsOf(weights, lesson, shapes);
        visit(along[shapes >> 4 * owner & 15][owner]);
        for (const int direction : {1, 2, 3})
            visit(pairs[direction]->across[owner]);
    }
}

template <typename Visit>
void forEachStoneInWindow(const Lesson& lesson, Visit visit)
{
    for (const Lesson::Stone stone : lesson.stones)
        lesson.windows.forEachOn({stone.column, stone.row},
                                 [&](int window, int at) { visit(window, at, stone.owner); });
}

} // namespace

Trunk::Pooled Trunk::pool(const Lesson& lesson)
{
    Pooled pooled{};
    for (const CellShapes shapes : lesson.cells) {
        const auto pairs = pairsOf(m_weights, lesson, shapes);
        pooled.cells[0] += cellSumOf(pairs, 0).positive();
        pooled.cells[1] += cellSumOf(pairs, 1).positive();
    }
    for (const Lesson::OwnedSegment& segment : lesson.segments)
        pooled.segments[segment.owner] += sumOf(lesson, segment).squared();
    sumWindows(lesson);
    for (const Views& window : m_windows) {
        for (const int side : bothSides)
            pooled.windows[side] += window[side].squared();
    }
    return pooled;
}

Trunk::View Trunk::sumOf(const Lesson& lesson, const Lesson::OwnedSegment& segment) const
{
    View sum{};
    forEachTermOf(m_weights, lesson, segment, [&](const View& term) { sum += term; });
    return sum;
}

void Trunk::backToSegment(const Lesson& lesson, const Lesson::OwnedSegment& segment,
                          const View& bySum)
{
    forEachTermOf(m_gradient, lesson, segment, [&](View& term) { term += bySum; });
}

void Trunk::sumWindows(const Lesson& lesson)
{
    m_windows.assign(lesson.windows.count(), {m_weights.windowBias, m_weights.windowBias});
    forEachStoneInWindow(lesson, [&](int window, int at, int owner) {
        m_windows[window][0] += m_weights.stones[at][owner];
        m_windows[window][1] += m_weights.stones[at][1 - owner];
    });
}

float Trunk::rate(const Lesson& lesson, const Query& query, float share, Query& byQuery)
{
    byQuery = {};
    if (lesson.best < 0)
        return 0;
    m_cellRatings.assign(lesson.cells.size(), 0);
    m_segmentSums.clear();
    for (const Lesson::OwnedSegment& segment : lesson.segments) {
        const View& sum = m_segmentSums.emplace_back(sumOf(lesson, segment));
        const float rating = (sum.squared() * query.segments[segment.owner]).sum();
        for (const int gap : std::span(segment.gaps).first(segment.gapCount))
            m_cellRatings[gap] += rating;
    }
    m_moveSums.resize(std::max(m_moveSums.size(), lesson.moves.size()));
    m_ratings.clear();
    for (const Lesson::Move move : lesson.moves) {
        const auto pairs = pairsOf(m_weights, lesson, lesson.cells[move.cell]);
        View& sum = m_moveSums[m_ratings.size()];
        sum = (pairs[0]->move + pairs[1]->move) + (pairs[2]->move + pairs[3]->move) +
              m_weights.places[move.place];
        m_ratings.push_back((sum.positive() * query.move).sum() + m_cellRatings[move.cell] +
                            m_weights.nearness[0][move.fromLast] +
                            m_weights.nearness[1][move.fromOwnLast]);
    }

    const float surprise = backThroughSoftmax(lesson.best, share);
    std::ranges::fill(m_cellRatings, 0);
    for (std::size_t index = 0; index < lesson.moves.size(); ++index) {
        const Lesson::Move move = lesson.moves[index];
        const float byRating = m_cellRatings[move.cell] = m_ratings[index];
        if (byRating == 0)
            continue;
        byQuery.move += m_moveSums[index].positive() * byRating;
        const View bySum = m_moveSums[index].backThroughPositive(query.move * byRating);
        for (Embedding* pair : pairsOf(m_gradient, lesson, lesson.cells[move.cell]))
            pair->move += bySum;
        m_gradient.places[move.place] += bySum;
        m_gradient.nearness[0][move.fromLast] += byRating;
        m_gradient.nearness[1][move.fromOwnLast] += byRating;
    }
    for (auto sum = m_segmentSums.begin(); const Lesson::OwnedSegment& segment : lesson.segments) {
        float byRating = 0;
        for (const int gap : std::span(segment.gaps).first(segment.gapCount))
            byRating += m_cellRatings[gap];
        byQuery.segments[segment.owner] += sum->squared() * byRating;
        backToSegment(lesson, segment,
                      (sum++)->backThroughSquared(query.segments[segment.owner] * byRating));
    }
    return surprise;
}

float Trunk::backThroughSoftmax(int best, float share)
{
    // A move that is this far behind the likeliest is not worth a gradient.
    constexpr float hopeless = -9;
    const float highest = std::ranges::max(m_ratings);
    const float behind = highest - m_ratings[best];
    float total = 0;
    for (float& rating : m_ratings)
        total += rating = rating - highest < hopeless ? 0 : std::exp(rating - highest);
    for (float& weight : m_ratings)
        weight *= share / total;
    m_ratings[best] -= share;
    return behind + std::log(total);
}

void Trunk::backward(const Lesson& lesson, const Pooled& byPooled)
{
    for (const CellShapes shapes : lesson.cells) {
        const auto pairs = pairsOf(m_weights, lesson, shapes);
        for (const int side : bothSides) {
            const View bySum = cellSumOf(pairs, side).backThroughPositive(byPooled.cells[side]);
            for (Embedding* pair : pairsOf(m_gradient, lesson, shapes))
                pair->cell[side] += bySum;
        }
    }
    for (const Lesson::OwnedSegment& segment : lesson.segments)
        backToSegment(lesson, segment,
                      sumOf(lesson, segment).backThroughSquared(byPooled.segments[segment.owner]));
    sumWindows(lesson);
    for (Views& window : m_windows) {
        for (const int side : bothSides)
            m_gradient.windowBias += window[side] =
                window[side].backThroughSquared(byPooled.windows[side]);
    }
    forEachStoneInWindow(lesson, [&](int window, int at, int owner) {
        m_gradient.stones[at][owner] += m_windows[window][0];
        m_gradient.stones[at][1 - owner] += m_windows[window][1];
    });
}

} // namespace noughts::trainer
