#include "app/trainer/RowSample.h"

#include "engine/games/rows/patterns/Tactics.h"

namespace noughts {
namespace {

/// The pairs from `first` on are sorted.
CellShapes asSeenBy(Mark viewer, CellShapes shapes, int first)
{
    if (viewer == Mark::O)
        shapes = (shapes & 0x0F0F0F0F) << 4 | (shapes >> 4 & 0x0F0F0F0F);
    std::array<CellShapes, 4> pairs{shapes & 0xFF, shapes >> 8 & 0xFF, shapes >> 16 & 0xFF,
                                    shapes >> 24};
    // A bubble sort has no branch to mispredict.
    for (int end = 3; end > first; --end) {
        for (int at = first; at < end; ++at) {
            const CellShapes least = std::min(pairs[at], pairs[at + 1]);
            pairs[at + 1] ^= pairs[at] ^ least;
            pairs[at] = least;
        }
    }
    return pairs[0] | pairs[1] << 8 | pairs[2] << 16 | pairs[3] << 24;
}

/// False where the search settles the position without the network.
bool listRatedMoves(const PatternBoard& board, std::vector<Spot>& moves)
{
    if (winOnSight(board) || !board.spots(opponent(board.toMove()), Threat::Wins).isEmpty())
        return false;
    if (!listDefences(board, moves))
        board.listAllowed(board.activeSpots(), moves);
    return !moves.empty();
}

} // namespace

void forEachExample(const PracticeGame& practice, PatternBoard& board,
                    const std::function<void(const Example&)>& visit)
{
    constexpr float hindsight = 0.75F;
    const std::vector<float> values = practice.values(hindsight);
    SegmentTracker tracker(board);
    std::vector<Spot> moves;
    for (std::size_t index = 0; index < values.size(); ++index) {
        board.setUp(std::span(practice.game.moves()).first(practice.openingLength + index));
        const auto [move, score, pliesToEnd] = practice.opinions[index];
        const bool hasBest = score >= -PracticeGame::highestGuess && move != passMove;
        if (listRatedMoves(board, moves))
            visit(
                {board, tracker.segments(), moves, values[index], hasBest ? spotOf(move) : noSpot});
    }
}

Sample::Sample(const Example& example) : value(example.value)
{
    const PatternBoard& board = example.board;
    const Mark mover = board.toMove();
    roles = {LargeNetwork::roleOf(board.rules(), mover),
             LargeNetwork::roleOf(board.rules(), opponent(mover))};
    std::array<CellShapes, Rules::maxCells> active;
    CellShapes* end = active.data();
    board.activeSpots().forEach(
        [&](Spot spot) { *end++ = asSeenBy(mover, board.shapesAt(spot), 0); });
    cells.assign(active.data(), end);

    // By spot plus one, so that noSpot has a place.
    std::array<std::int16_t, spotCount + 1> placeOf;
    placeOf.fill(-1);
    moves.reserve(example.moves.size());
    for (const Spot spot : example.moves) {
        const auto distanceTo = [&](int age) {
            return static_cast<std::uint8_t>(Nearness::distanceClass(spot, board.recentMove(age)));
        };
        placeOf[spot + 1] = static_cast<std::int16_t>(moves.size());
        moves.push_back({asSeenBy(mover, board.shapesAt(spot), 0), {distanceTo(1), distanceTo(2)}});
    }
    best = placeOf[example.best + 1];

    for (std::vector<OwnedSegment>& owned : segments)
        owned.reserve(example.segments.size());
    for (const Segment& segment : example.segments) {
        const auto owner = static_cast<Mark>(segment.owner);
        OwnedSegment owned{bearingAlong(segment), gapShapesOf(segment, board), {}};
        for (int gap = 0; gap < Segment::mostGaps; ++gap) {
            owned.gaps[gap] = asSeenBy(owner, owned.gaps[gap], 1);
            owned.moves[gap] = placeOf[segment.gaps[gap] + 1];
        }
        segments[static_cast<int>(owner != mover)].push_back(owned);
    }
}

} // namespace noughts
