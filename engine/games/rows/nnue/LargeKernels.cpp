#include "engine/games/rows/nnue/LargeKernels.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/games/rows/nnue/LargeKernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After Highway, since it too is read once for each.
#include "engine/games/rows/nnue/ViewArithmetic.h"

HWY_BEFORE_NAMESPACE();
namespace noughts::kernels::HWY_NAMESPACE {
namespace {

using GapShapes = std::array<CellShapes, Segment::mostGaps>;
using Pooled = LargeNetwork::Views<architecture::pooled>;
/// Its views.
enum Sum { OfCells, OfWindows, OfOwnSegments, OfOtherSegments, OfGaps, OfRegions };

void addCellChangesHere(const LargeNetwork& network, const SpotLayout& layout,
                        std::span<const ShapeChange> changes, CellTotals& totals)
{
    View difference;
    for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
        auto sum = hn::Zero(Words());
        for (const ShapeChange& change : changes) {
            const int place = layout.of(change.spot).place;
            const auto featuresOf = [&](CellShapes shapes) HWY_ATTR {
                // With no branch, since it cannot be predicted.
                const int shown =
                    std::max(place, static_cast<int>(!isActive(shapes)) * LargeNetwork::noPlace);
                return squareOf(hn::Add(sumOfPairs(network.cells, shapes, at),
                                        partOf(network.cellPlaces[shown], at)));
            };
            sum = hn::Add(sum, hn::Sub(featuresOf(change.after), featuresOf(change.before)));
        }
        storePart(sum, difference, at);
    }
    for (std::size_t feature = 0; feature < view; ++feature)
        totals[feature] += difference[feature];
}

void changeWindowsHere(const LargeNetwork& network, std::span<const SpotLayout::InWindow> stone,
                       Mark mark, bool isAdded, std::span<View> windows)
{
    const auto sign = hn::Set(Words(), isAdded ? 1 : -1);
    for (const auto [window, cell] : stone) {
        const View& weights = network.stones[cell][static_cast<int>(mark)];
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
            addPart(hn::Mul(sign, partOf(weights, at)), windows[window], at);
    }
}

void changeSurroundingsHere(const LargeNetwork& network, Spot stone, int owner, bool isAdded,
                            Surroundings& surroundings)
{
    constexpr int side = architecture::surroundingsSide;
    const auto sign = hn::Set(Words(), isAdded ? 1 : -1);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const View& weights = network.surroundings[row * side + column][owner];
            View& sum = surroundings.sums[stone + row * spotStride + column];
            for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
                addPart(hn::Mul(sign, partOf(weights, at)), sum, at);
        }
    }
}

/// With the mover's half first.
template <typename Numbers>
HWY_INLINE void storeForMover(const Numbers& totals, Mark mover, View& sum)
{
    for (const std::size_t half : {std::size_t{0}, view / 2}) {
        const std::size_t from = half ^ view / 2 * static_cast<std::size_t>(mover);
        for (std::size_t feature = 0; feature < view / 2; ++feature)
            sum[half + feature] =
                static_cast<std::int16_t>(std::min<int>(totals[from + feature], INT16_MAX));
    }
}

HWY_INLINE View sumOfWindows(std::span<const View> windows)
{
    View whole;
    for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
        auto sum = hn::Zero(Words());
        for (const View& window : windows)
            sum = hn::SaturatedAdd(sum, squareOf(partOf(window, at)));
        storePart(sum, whole, at);
    }
    return whole;
}

/// Numbers the gaps, and begins each one's sum with its own shapes.
HWY_INLINE void listGaps(const LargeNetwork::ForMover& tables, const Sight& sight,
                         Activations& activations)
{
    auto& spots = activations.gapSpots;
    for (int number = 1; number <= activations.gapCount; ++number)
        activations.numberAt(spots[number]) = 0;
    // Until judgeSegments() is done.
    activations.numberAt(noSpot) = Activations::missingGap;
    int count = 0;
    for (const Segment& segment : sight.segments) {
        for (const std::int16_t gap : segment.gaps) {
            // With no branch on whether it is new.
            const int known = activations.numberAt(gap);
            const int isNew = static_cast<int>(known == 0);
            spots[count + 1] = gap;
            count += isNew;
            activations.numberAt(gap) = static_cast<std::uint16_t>(known | (count & -isNew));
        }
    }
    activations.gapCount = count;
    for (int number = 1; number <= count; ++number) {
        const CellShapes shapes = sight.board.shapesAt(spots[number]);
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
            storePart(sumOfPairs(tables.gaps, shapes, at), activations.gaps[number], at);
    }
    // A spot that is no gap has the number 0, whose sum is never read.
    sight.forbidden.forEach([&](Spot spot) HWY_ATTR {
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
            addPart(partOf(tables.foulOfGap, at), activations.gaps[activations.numberAt(spot)], at);
    });
}

HWY_INLINE int forbiddenGapsOf(const Segment& segment, const SpotSet& forbidden)
{
    const auto [first, second, third] = segment.gaps;
    return static_cast<int>(forbidden.contains(first)) +
           static_cast<int>(forbidden.contains(second)) +
           static_cast<int>(third != noSpot && forbidden.contains(third));
}

/// The shapes of each gap, with the pair along the segment first. A gap that it lacks has none.
HWY_INLINE GapShapes gapShapesOf(const Segment& segment, const PatternBoard& board)
{
    const auto shapesOf = [&](Spot gap) {
        return std::rotr(board.shapesAt(gap), 8 * segment.direction());
    };
    const auto [first, second, third] = segment.gaps;
    return {shapesOf(first), shapesOf(second),
            shapesOf(std::max<Spot>(third, 0)) * static_cast<CellShapes>(third != noSpot)};
}

HWY_INLINE void findFeatures(const LargeNetwork::ForMover& tables, const Sight& sight,
                             const Segment& segment, View& features)
{
    const auto& across = tables.across[segment.owner];
    const auto& along = tables.along[segment.owner][segment.gapCount() - 2];
    const View& foul = tables.foulsOfSegments[segment.owner][segment.gapCount() - 2];
    const GapShapes gaps = gapShapesOf(segment, sight.board);
    const int fouls = sight.forbidden.isEmpty() ? 0 : forbiddenGapsOf(segment, sight.forbidden);
    for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
        const auto sumOf = [&](CellShapes shapes) HWY_ATTR {
            return hn::Add(
                hn::Add(partOf(along[shapes >> 4 * segment.owner & 15], at),
                        partOf(across[shapes >> 8 & 0xFF], at)),
                hn::Add(partOf(across[shapes >> 16 & 0xFF], at), partOf(across[shapes >> 24], at)));
        };
        auto sum = hn::Add(hn::Add(sumOf(gaps[0]), sumOf(gaps[1])), sumOf(gaps[2]));
        for (int count = 0; count < fouls; ++count)
            sum = hn::Add(sum, partOf(foul, at));
        storePart(squareOf(sum), features, at);
    }
}

/// Pools the segments, and adds each one's message to its gaps.
HWY_INLINE void judgeSegments(const LargeNetwork& network, const Sight& sight,
                              Activations& activations, Pooled& pooled)
{
    const int mover = static_cast<int>(sight.board.toMove());
    // Each step is taken for many at once, so that none waits for the step before.
    constexpr std::size_t atOnce = 64;
    LargeNetwork::Views<atOnce> features;
    LargeNetwork::Views<atOnce> messages;
    for (std::size_t first = 0; first < sight.segments.size(); first += atOnce) {
        const Segment* segments = &sight.segments[first];
        const std::size_t count = std::min(atOnce, sight.segments.size() - first);
        for (std::size_t index = 0; index < count; ++index)
            findFeatures(network.forMover[mover], sight, segments[index], features[index]);
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
            for (std::size_t index = 0; index < count; ++index)
                storePart(outputsOf(network.messages[segments[index].owner ^ mover],
                                    &features[index], at),
                          messages[index], at);
            for (std::size_t index = 0; index < count; ++index) {
                const Segment segment = segments[index];
                poolPart(partOf(features[index], at),
                         pooled[OfOwnSegments + (segment.owner ^ mover)], at);
                const auto message = partOf(messages[index], at);
                for (const Spot gap : segment.gaps)
                    addPart(message, activations.gaps[activations.numberAt(gap)], at);
            }
        }
    }
    // A ray may run through its place.
    activations.numberAt(noSpot) = 0;
}

/// Adds its rays' embeddings to each gap's sum, and makes the gap's signal from that.
HWY_INLINE void makeSignals(const LargeNetwork& network, const Sight& sight,
                            Activations& activations)
{
    const int count = activations.gapCount;
    const Mark mover = sight.board.toMove();
    for (int number = 1; number <= count; ++number) {
        const Star star = starSeenBy(mover, sight.stars[activations.gapSpots[number]]);
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
            auto sum = partOf(activations.gaps[number], at);
#pragma GCC unroll 8
            for (int ray = 0; ray < architecture::rays; ++ray)
                sum = hn::Add(sum, partOf(network.rays[rayOf(star, ray)].embedding, at));
            storePart(sum, activations.gaps[number], at);
            storePart(positiveOf(sum), activations.gapSignals[number], at);
        }
    }
    for (View& signal : std::span(activations.gapSignals).subspan(1, count)) {
        View outputs;
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
            storePart(outputsOf(network.signal, &signal, at), outputs, at);
        signal = outputs;
    }
}

/// Adds to each gap's sum what it hears from the gaps on its rays.
HWY_INLINE void hearSignals(const LargeNetwork& network, const Sight& sight,
                            Activations& activations)
{
    const Mark mover = sight.board.toMove();
    for (int number = 1, count = activations.gapCount; number <= count; ++number) {
        const Spot spot = activations.gapSpots[number];
        const Star star = starSeenBy(mover, sight.stars[spot]);
        const CellShapes shapes = asSeenBy(mover, sight.board.shapesAt(spot));
        const std::uint16_t* numbers = &activations.numberAt(spot);
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
            const auto sumOf = [&](int ray) HWY_ATTR {
                const LargeNetwork::Ray& weights = network.rays[rayOf(star, ray)];
                auto sum = partOf(weights.bias, at);
                // With no branch on which cells are gaps.
#pragma GCC unroll 4
                for (int cell = 0; cell < architecture::rayLength; ++cell) {
                    const View& signal =
                        activations.gapSignals[numbers[(cell + 1) * stepOfRay(ray)]];
                    sum = hn::Add(sum, hn::MulFixedPoint15(partOf(signal, at),
                                                           partOf(weights.factors[cell], at)));
                }
                return sum;
            };
            auto heard = hn::Zero(Words());
#pragma GCC unroll 4
            for (int direction = 0; direction < 4; ++direction) {
                const View& gate = network.gates[shapes >> 8 * direction & 0xFF];
                const auto line = hn::Add(sumOf(2 * direction), sumOf(2 * direction + 1));
                heard = hn::Add(heard, hn::MulFixedPoint15(line, partOf(gate, at)));
            }
            addPart(heard, activations.gaps[number], at);
        }
    }
}

/// Turns the gaps' sums into features, and pools them by region and over the board.
HWY_INLINE void judgeGaps(const LargeNetwork& network, const SpotLayout& layout,
                          Activations& activations, Pooled& pooled)
{
    LargeNetwork::Views<SpotLayout::mostTiles> tiles;
    const auto tilesOfRegions = layout.tilesOfRegions();
    for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
        for (View& tile : std::span(tiles).first(layout.geometry().tileCount()))
            storePart(hn::Zero(Words()), tile, at);
        auto sum = hn::Zero(Words());
        for (int number = 1, count = activations.gapCount; number <= count; ++number) {
            const auto features = positiveOf(partOf(activations.gaps[number], at));
            storePart(features, activations.gaps[number], at);
            poolPart(features, tiles[layout.of(activations.gapSpots[number]).tile], at);
            sum = hn::SaturatedAdd(sum, features);
        }
        storePart(sum, pooled[OfGaps], at);
        for (View* region = activations.regions.data(); const auto& [a, b, c, d] : tilesOfRegions)
            storePart(
                hn::SaturatedAdd(hn::SaturatedAdd(partOf(tiles[a], at), partOf(tiles[b], at)),
                                 hn::SaturatedAdd(partOf(tiles[c], at), partOf(tiles[d], at))),
                *region++, at);
    }
    for (View& region : std::span(activations.regions).first(tilesOfRegions.size())) {
        View features;
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
            storePart(squareOf(outputsOf(network.region, &region, at)), features, at);
            poolPart(partOf(features, at), pooled[OfRegions], at);
        }
        region = features;
    }
}

std::array<int, 2> judgeHere(const LargeNetwork& network, const SpotLayout& layout,
                             const Sight& sight, Activations& activations)
{
    const Mark mover = sight.board.toMove();
    const LargeNetwork::ForMover& tables = network.forMover[static_cast<int>(mover)];
    Pooled pooled;
    for (const Sum sum : {OfOwnSegments, OfOtherSegments, OfRegions})
        pooled[sum] = {};
    storeForMover(sight.cells, mover, pooled[OfCells]);
    storeForMover(sumOfWindows(sight.windows), mover, pooled[OfWindows]);
    listGaps(tables, sight, activations);
    judgeSegments(network, sight, activations, pooled);
    makeSignals(network, sight, activations);
    hearSignals(network, sight, activations);
    judgeGaps(network, layout, activations, pooled);

    static_assert(architecture::hidden == 2);
    auto& units = activations.units;
    for (std::size_t at = 0; at < view; at += hn::Lanes(Words())) {
        const auto sumOf = [&](int index) HWY_ATTR {
            return outputsOf(network.hidden[index], tables.hiddenBiases[index], pooled.data(), at);
        };
        storePart(positiveOf(sumOf(0)), units[0], at);
        storePart(squareOf<architecture::activationUnit>(sumOf(1)), units[1], at);
    }
    for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
        storePart(positiveOf(outputsOf(network.deep, units.data(), at)), units.back(), at);
    std::array<int, 2> verdict{};
    for (const int row : {0, 1}) {
        auto products = hn::Zero(Sums());
        for (int input = 0; input < architecture::verdictInputs; ++input)
            products = hn::Add(products, productsOf(network.verdict[row][input], units[input]));
        verdict[row] = hn::GetLane(hn::SumOfLanes(Sums(), products)) / architecture::weightUnit +
                       network.verdictBiases[row];
    }
    return verdict;
}

void rateMovesHere(const LargeNetwork& network, const SpotLayout& layout, const PatternBoard& board,
                   const Activations& activations, const Surroundings& surroundings,
                   std::span<const Spot> spots, Ratings& ratings)
{
    LargeNetwork::Views<architecture::queries> queries;
    for (std::size_t query = 0; query < queries.size(); ++query) {
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
            storePart(outputsOf(network.queries[query], activations.units.data(), at),
                      queries[query], at);
    }
    const auto& pairs = network.forMover[static_cast<int>(board.toMove())].moves;
    sumEach(spots.size(), ratings.data(), [&](std::size_t index) HWY_ATTR {
        const CellShapes shapes = board.shapesAt(spots[index]);
        const View& around = surroundings.sums[spots[index] + Surroundings::margin];
        View features;
        for (std::size_t at = 0; at < view; at += hn::Lanes(Words()))
            storePart(positiveOf(hn::Add(sumOfPairs(pairs, shapes, at), partOf(around, at))),
                      features, at);
        return productsOf(queries[0], features);
    });
    Ratings ofGaps;
    ofGaps.front() = 0;
    sumEach(activations.gapCount, &ofGaps[1], [&](std::size_t index) HWY_ATTR {
        return productsOf(queries[1], activations.gaps[index + 1]);
    });
    Ratings ofRegions;
    sumEach(layout.tilesOfRegions().size(), ofRegions.data(), [&](std::size_t region) HWY_ATTR {
        return productsOf(queries[2], activations.regions[region]);
    });

    constexpr int surplus = std::countr_zero(0U + architecture::featureUnit *
                                                      architecture::activationUnit / ratingUnit);
    for (std::int32_t* rating = ratings.data(); const Spot spot : spots) {
        *rating = (*rating >> surplus) + (ofGaps[activations.numberAt(spot)] >> surplus) +
                  (ofRegions[layout.of(spot).region] >> surplus);
        ++rating;
    }
}

} // namespace
} // namespace noughts::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts::kernels {

HWY_EXPORT(addCellChangesHere);
HWY_EXPORT(changeWindowsHere);
HWY_EXPORT(changeSurroundingsHere);
HWY_EXPORT(judgeHere);
HWY_EXPORT(rateMovesHere);

void addCellChanges(const LargeNetwork& network, const SpotLayout& layout,
                    std::span<const ShapeChange> changes, CellTotals& totals)
{
    HWY_DYNAMIC_DISPATCH(addCellChangesHere)(network, layout, changes, totals);
}

void changeWindows(const LargeNetwork& network, std::span<const SpotLayout::InWindow> stone,
                   Mark mark, bool isAdded, std::span<LargeNetwork::View> windows)
{
    HWY_DYNAMIC_DISPATCH(changeWindowsHere)(network, stone, mark, isAdded, windows);
}

void changeSurroundings(const LargeNetwork& network, Spot stone, int owner, bool isAdded,
                        Surroundings& surroundings)
{
    HWY_DYNAMIC_DISPATCH(changeSurroundingsHere)(network, stone, owner, isAdded, surroundings);
}

std::array<int, 2> judge(const LargeNetwork& network, const SpotLayout& layout, const Sight& sight,
                         Activations& activations)
{
    return HWY_DYNAMIC_DISPATCH(judgeHere)(network, layout, sight, activations);
}

void rateMoves(const LargeNetwork& network, const SpotLayout& layout, const PatternBoard& board,
               const Activations& activations, const Surroundings& surroundings,
               std::span<const Spot> spots, Ratings& ratings)
{
    HWY_DYNAMIC_DISPATCH(rateMovesHere)(network, layout, board, activations, surroundings, spots,
                                        ratings);
}

} // namespace noughts::kernels
#endif
