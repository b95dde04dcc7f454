#include "app/trainer/rows/Trunk.h"

#include <cmath>
#include <utility>

namespace noughts::trainer {
namespace {

constexpr float noMove = -1e9F;
constexpr int spareMove = Rules::maxCells;
/// The largest that the engine can hold.
constexpr float largestSum = static_cast<float>(INT16_MAX) / architecture::featureUnit;

View sumOfPairs(const Weights::PairTable& table, CellShapes shapes)
{
    return (table[shapes & 0xFF] + table[shapes >> 8 & 0xFF]) +
           (table[shapes >> 16 & 0xFF] + table[shapes >> 24]);
}

void backToPairs(Weights::PairTable& gradient, CellShapes shapes, const View& bySum)
{
    for (const int shift : {0, 8, 16, 24})
        gradient[shapes >> shift & 0xFF] += bySum;
}

std::span<const std::uint16_t> gapsOf(const Lesson::OwnedSegment& segment)
{
    return std::span(segment.gaps).first(segment.gapCount);
}

} // namespace

Trunk::Trunk(const Weights& weights, Weights& gradient)
    : m_messages{Layer<1>(weights.messages[0], gradient.messages[0]),
                 Layer<1>(weights.messages[1], gradient.messages[1])},
      m_stars(weights.stars, gradient.stars),
      m_region(weights.region, gradient.region),
      m_weights(weights),
      m_gradient(gradient),
      m_cellSums(Rules::maxCells),
      m_moveSums(spareMove + 1),
      m_regionsOfMoves(Rules::maxCells),
      m_gaps(Rules::maxCells),
      m_byGapSums(Rules::maxCells)
{
}

Cell Trunk::turned(int column, int row) const
{
    return m_symmetry.imageOf({column, row}, {m_lesson->width - 1, m_lesson->height - 1});
}

template <typename Tables, typename Visit>
void Trunk::forEachTermOf(Tables& tables, const Lesson::OwnedSegment& segment, Visit visit) const
{
    auto& along = tables.along[m_role][segment.owner][segment.gapCount - 2];
    auto& across = tables.pairs[m_role].across[segment.owner];
    for (const int gap : gapsOf(segment)) {
        const CellShapes shapes = std::rotr(m_lesson->cells[gap].shapes, 8 * segment.direction);
        visit(along[shapes >> 4 * segment.owner & 15]);
        for (const int shift : {8, 16, 24})
            visit(across[shapes >> shift & 0xFF]);
        if (m_lesson->cells[gap].isForbidden != 0)
            visit(tables.foulsOfSegments[m_role][segment.owner][segment.gapCount - 2]);
    }
}

template <typename Visit>
void Trunk::forEachStoneInWindow(Visit visit) const
{
    for (const Lesson::Stone stone : m_lesson->stones)
        m_geometry.forEachWindowOn(turned(stone.column, stone.row),
                                   [&](int window, int at) { visit(window, at, stone.owner); });
}

template <typename Tables, typename Visit>
void Trunk::forEachStoneRoundMove(Tables& tables, Visit visit) const
{
    constexpr int side = architecture::surroundingsSide;
    for (const Lesson::Stone stone : m_lesson->stones) {
        const std::int16_t* moves = &m_movesBySpot[spotOf(turned(stone.column, stone.row))];
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column)
                visit(moves[row * spotStride + column],
                      tables.surroundings[row * side + column][stone.owner]);
        }
    }
}

void Trunk::sumMoves()
{
    constexpr int margin = architecture::surroundingsSide / 2;
    m_movesBySpot.fill(spareMove);
    for (int index = 0; index < std::ssize(m_lesson->cells); ++index) {
        const Lesson::ActiveCell cell = m_lesson->cells[index];
        if (cell.isMove == 0)
            continue;
        const Cell seen = turned(cell.column, cell.row);
        m_movesBySpot[spotOf({seen.column + margin, seen.row + margin})] =
            static_cast<std::int16_t>(index);
        m_regionsOfMoves[index] = m_geometry.regionOf(seen);
        m_moveSums[index] = sumOfPairs(m_weights.pairs[m_role].move, cell.shapes) +
                            m_weights.movePlaces[cell.place];
    }
    forEachStoneRoundMove(m_weights, [sums = m_moveSums.data()](int move, const View& weights) {
        sums[move] += weights;
    });
}

Trunk::Pooled Trunk::pool(const Lesson& lesson, Symmetry symmetry)
{
    m_lesson = &lesson;
    m_role = static_cast<int>(lesson.role);
    m_symmetry = symmetry;
    m_geometry = m_symmetry.transposes ? Geometry(lesson.height, lesson.width)
                                       : Geometry(lesson.width, lesson.height);
    Pooled pooled{};
    pooled[Cells] = poolCells();
    pooled[Windows] = poolWindows();
    poolSegments(pooled);
    m_stars.forward(lesson, std::span(m_gaps).first(lesson.gapCount()));
    pooled[Gaps] = poolGaps();
    pooled[Regions] = poolRegions();
    for (View& sum : pooled)
        sum = sum.atMost(largestSum);
    return m_pooled = pooled;
}

View Trunk::poolCells()
{
    const Weights::PairTable& table = m_weights.pairs[m_role].cell;
    View pooled{};
    for (auto sum = m_cellSums.begin(); const Lesson::ActiveCell cell : m_lesson->cells)
        pooled +=
            (*sum++ = sumOfPairs(table, cell.shapes) + m_weights.cellPlaces[cell.place]).squared();
    return pooled;
}

void Trunk::backToCells(const View& byPooled)
{
    Weights::PairTable& table = m_gradient.pairs[m_role].cell;
    for (auto sum = m_cellSums.begin(); const Lesson::ActiveCell cell : m_lesson->cells) {
        const View bySum = (sum++)->backThroughSquared(byPooled);
        backToPairs(table, cell.shapes, bySum);
        m_gradient.cellPlaces[cell.place] += bySum;
    }
}

View Trunk::poolWindows()
{
    m_windowSums.assign(m_geometry.windowCount(), m_weights.windowBias);
    forEachStoneInWindow([sums = m_windowSums.data(), &stones = m_weights.stones](
                             int window, int at, int owner) { sums[window] += stones[at][owner]; });
    View pooled{};
    for (const View& sum : m_windowSums)
        pooled += sum.squared();
    return pooled;
}

void Trunk::backToWindows(const View& byPooled)
{
    for (View& sum : m_windowSums)
        m_gradient.windowBias += sum = sum.backThroughSquared(byPooled);
    forEachStoneInWindow(
        [bySums = m_windowSums.data(), &stones = m_gradient.stones](int window, int at, int owner) {
            stones[at][owner] += bySums[window];
        });
}

void Trunk::poolSegments(Pooled& pooled)
{
    for (int gap = 0; gap < m_lesson->gapCount(); ++gap) {
        const Lesson::ActiveCell cell = m_lesson->cells[gap];
        m_gaps[gap] = sumOfPairs(m_weights.pairs[m_role].gap, cell.shapes);
        if (cell.isForbidden != 0)
            m_gaps[gap] += m_weights.foulOfGap[m_role];
    }
    m_segments.resize(std::max(m_segments.size(), m_lesson->segments.size()));
    for (auto unit = m_segments.begin(); const Lesson::OwnedSegment& segment : m_lesson->segments) {
        View sum{};
        forEachTermOf(m_weights, segment, [&](const View& term) { sum += term; });
        unit->sum = sum;
        pooled[OwnSegments + segment.owner] += unit->features = sum.squared();
        const View message = m_messages[segment.owner].forward(alone(unit->features));
        for (const int gap : gapsOf(segment))
            m_gaps[gap] += message;
        ++unit;
    }
}

void Trunk::backToSegments(const Pooled& byPooled)
{
    for (auto unit = m_segments.begin(); const Lesson::OwnedSegment& segment : m_lesson->segments) {
        View byMessage{};
        for (const int gap : gapsOf(segment))
            byMessage += m_byGapSums[gap];
        View byFeatures = byPooled[OwnSegments + segment.owner];
        m_messages[segment.owner].backward(alone(unit->features), byMessage, alone(byFeatures));
        const View bySum = unit->sum.backThroughSquared(byFeatures);
        forEachTermOf(m_gradient, segment, [&](View& term) { term += bySum; });
        ++unit;
    }
}

View Trunk::poolGaps()
{
    m_tiles.assign(m_geometry.tileCount(), {});
    View pooled{};
    for (int gap = 0; gap < m_lesson->gapCount(); ++gap) {
        const Lesson::ActiveCell cell = m_lesson->cells[gap];
        const View features = m_gaps[gap] = m_gaps[gap].positive();
        m_tiles[m_geometry.tileOf(turned(cell.column, cell.row))] += features;
        pooled += features;
    }
    return pooled;
}

void Trunk::backToGaps(const View& query, const View& byPooled)
{
    for (int gap = 0; gap < m_lesson->gapCount(); ++gap) {
        const Lesson::ActiveCell cell = m_lesson->cells[gap];
        const View& byTile = m_byTiles[m_geometry.tileOf(turned(cell.column, cell.row))];
        m_byGapSums[gap] =
            m_gaps[gap].backThroughPositive(byPooled + byTile + query * m_ratings[gap]);
    }
    m_stars.backward(std::span(m_byGapSums).first(m_lesson->gapCount()));
    for (int gap = 0; gap < m_lesson->gapCount(); ++gap) {
        const Lesson::ActiveCell cell = m_lesson->cells[gap];
        backToPairs(m_gradient.pairs[m_role].gap, cell.shapes, m_byGapSums[gap]);
        if (cell.isForbidden != 0)
            m_gradient.foulOfGap[m_role] += m_byGapSums[gap];
    }
}

View Trunk::poolRegions()
{
    m_regions.resize(m_geometry.regionCount());
    m_regionInputs.assign(m_regions.size(), {});
    View pooled{};
    for (int region = 0; region < std::ssize(m_regions); ++region) {
        for (const int tile : m_geometry.tilesOf(region))
            m_regionInputs[region] += m_tiles[tile];
        m_regionInputs[region] = m_regionInputs[region].atMost(largestSum);
        Unit& unit = m_regions[region];
        unit.sum = m_region.forward(alone(m_regionInputs[region]));
        pooled += unit.features = unit.sum.squared();
    }
    return pooled;
}

void Trunk::backToRegions(const View& query, const View& byPooled)
{
    m_byTiles.assign(m_tiles.size(), {});
    for (int region = 0; region < std::ssize(m_regions); ++region) {
        const View bySum =
            m_regions[region].sum.backThroughSquared(byPooled + query * m_regionRatings[region]);
        View byInputs{};
        m_region.backward(alone(m_regionInputs[region]), bySum, alone(byInputs));
        byInputs = m_regionInputs[region].backThroughAtMost(largestSum, byInputs);
        for (const int tile : m_geometry.tilesOf(region))
            m_byTiles[tile] += byInputs;
    }
}

float Trunk::rate(const Queries& queries)
{
    const Lesson& lesson = *m_lesson;
    m_ratings.assign(lesson.cells.size(), lesson.best < 0 ? 0 : noMove);
    if (lesson.best < 0)
        return 0;
    sumMoves();
    m_regionRatings.clear();
    for (const Unit& region : m_regions)
        m_regionRatings.push_back((region.features * queries[ForRegion]).sum());
    for (int index = 0; index < std::ssize(lesson.cells); ++index) {
        const Lesson::ActiveCell cell = lesson.cells[index];
        if (cell.isMove == 0)
            continue;
        View products = m_moveSums[index].positive() * queries[ForMove];
        if (index < lesson.gapCount())
            products += m_gaps[index] * queries[ForGap];
        m_ratings[index] = products.sum() + m_regionRatings[m_regionsOfMoves[index]] +
                           m_weights.nearness[0][cell.fromLast] +
                           m_weights.nearness[1][cell.fromOwnLast];
    }

    // A move that is this far behind the likeliest is not worth a gradient.
    constexpr float hopeless = -9;
    const float highest = std::ranges::max(m_ratings);
    const float behind = highest - m_ratings[lesson.best];
    float total = 0;
    for (float& rating : m_ratings)
        total += rating = rating - highest < hopeless ? 0 : std::exp(rating - highest);
    for (float& chance : m_ratings)
        chance /= total;
    return behind + std::log(total);
}

Trunk::Queries Trunk::backToQueries(const Queries& queries, float share)
{
    const Lesson& lesson = *m_lesson;
    m_regionRatings.assign(m_regions.size(), 0);
    Queries byQueries{};
    if (lesson.best < 0)
        return byQueries;
    m_ratings[lesson.best] -= 1;
    for (int index = 0; index < std::ssize(lesson.cells); ++index) {
        const float byRating = m_ratings[index] *= share;
        // Each move's sum gives way to the gradient by it.
        const View sum = std::exchange(m_moveSums[index], {});
        if (byRating == 0)
            continue;
        const Lesson::ActiveCell cell = lesson.cells[index];
        byQueries[ForMove] += sum.positive() * byRating;
        if (index < lesson.gapCount())
            byQueries[ForGap] += m_gaps[index] * byRating;
        const View bySum = m_moveSums[index] = sum.backThroughPositive(queries[ForMove] * byRating);
        backToPairs(m_gradient.pairs[m_role].move, cell.shapes, bySum);
        m_gradient.movePlaces[cell.place] += bySum;
        m_gradient.nearness[0][cell.fromLast] += byRating;
        m_gradient.nearness[1][cell.fromOwnLast] += byRating;
        m_regionRatings[m_regionsOfMoves[index]] += byRating;
    }
    m_moveSums[spareMove] = {};
    forEachStoneRoundMove(m_gradient, [bySums = m_moveSums.data()](int move, View& weights) {
        weights += bySums[move];
    });
    for (std::size_t region = 0; region < m_regions.size(); ++region)
        byQueries[ForRegion] += m_regions[region].features * m_regionRatings[region];
    return byQueries;
}

void Trunk::backward(const Queries& queries, Pooled byPooled)
{
    for (int sum = 0; sum < architecture::pooled; ++sum)
        byPooled[sum] = m_pooled[sum].backThroughAtMost(largestSum, byPooled[sum]);
    backToRegions(queries[ForRegion], byPooled[Regions]);
    backToGaps(queries[ForGap], byPooled[Gaps]);
    backToSegments(byPooled);
    backToWindows(byPooled[Windows]);
    backToCells(byPooled[Cells]);
}

} // namespace noughts::trainer
