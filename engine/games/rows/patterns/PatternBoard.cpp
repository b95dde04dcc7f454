#include "engine/games/rows/patterns/PatternBoard.h"

#include "engine/game/Hash.h"

#include <utility>

// Whether a cell changes cannot be predicted, so the loops here do not branch on it: each writes to
// the end of its log every time, and moves the end on only for a change.

namespace noughts {
namespace {

struct Place {
    int track = 0;
    int place = 0;
};

constexpr Place placeOf(Spot spot, int direction)
{
    const auto [column, row] = cellOfSpot(spot);
    const std::array<int, 4> tracks{row, column, column - row + spotStride, column + row};
    return {tracks[direction], direction == 1 ? row : column};
}

} // namespace

PatternBoard::PatternBoard(const RowRules& rules)
    : m_rules(rules),
      m_table(rules),
      m_steps(rules.mostPlies() + 1),
      m_changes((8 * m_table.reach() + 1) * rules.cellCount() + 1),
      m_flips(m_changes.size())
{
    for (auto& tracks : m_tracks)
        tracks.fill({~std::uint64_t{0}, ~std::uint64_t{0}});
    for (const Cell cell : Board(rules).freeCells()) {
        toggleMark(spotOf(cell), Mark::X);
        toggleMark(spotOf(cell), Mark::O);
        m_free.toggle(spotOf(cell));
    }
    m_free.forEach([this](Spot spot) {
        for (int direction = 0; direction < 4; ++direction) {
            const auto [x, o] = around(spot, direction);
            m_shapes[spot] |= CellShapes{m_table.shapesOf(x, o)} << 8 * direction;
        }
        m_counts[spot] = tally::countsOf(m_shapes[spot]);
        m_flips.front() = {spot, m_counts[spot] & tally::allTraits};
        applyFlips(0, 1);
    });
}

void PatternBoard::setUp(std::span<const Cell> moves)
{
    const auto spotOfMove = [](Cell move) { return move == passMove ? noSpot : spotOf(move); };
    int shared = 0;
    while (shared < ply() && shared < std::ssize(moves) &&
           m_steps[shared + 1].move == spotOfMove(moves[shared]))
        ++shared;
    while (ply() > shared)
        undo();
    for (const Cell move : moves.subspan(shared))
        move == passMove ? pass() : play(spotOf(move));
}

PatternBoard::Line PatternBoard::lineThrough(Spot spot, int direction) const
{
    const auto [track, place] = placeOf(spot, direction);
    return {m_tracks[direction][track], spot - (place + m_table.reach()) * spotSteps[direction],
            static_cast<std::uint8_t>(direction << 6 | track)};
}

bool PatternBoard::buildsBeyondForcing(Mark mark, Spot spot) const
{
    return countShapes(mark, spot, Shape::Three) > 1;
}

void PatternBoard::listWinsAfter(Mark mark, Spot spot, std::vector<Spot>& wins) const
{
    const int side = static_cast<int>(mark);
    wins.clear();
    for (int direction = 0; direction < 4; ++direction) {
        if (shapeAt(mark, spot, direction) < Shape::Four)
            continue;
        const Track cells = around(spot, direction);
        forEachCell(m_table.winningCells(cells[side], cells[1 - side], mark), [&](int bit) {
            wins.push_back(spot + (bit - m_table.reach()) * spotSteps[direction]);
        });
    }
}

void PatternBoard::listStops(Mark mark, Spot spot, Threat threat, std::vector<Spot>& stops) const
{
    const int reach = m_table.reach();
    stops.assign(1, spot);
    for (int direction = 0; direction < 4; ++direction) {
        if (shapeAt(mark, spot, direction) < Shape::Four)
            continue;
        const Track cells = around(spot, direction);
        const CellShapes elsewhere = m_shapes[spot] & ~(0xFFU << 8 * direction);
        forEachCell((only(2 * reach + 1) - 1) & ~(cells[0] | cells[1] | only(reach)), [&](int bit) {
            Track stopped = cells;
            stopped[static_cast<int>(opponent(mark))] |= only(bit);
            const CellShapes here = m_table.shapesOf(stopped[0], stopped[1]);
            if ((tally::traitsOf(elsewhere | here << 8 * direction) &
                 tally::bitOf(tally::traitOf(mark, threat))) == 0)
                stops.push_back(spot + (bit - reach) * spotSteps[direction]);
        });
    }
}

void PatternBoard::listAllowed(const SpotSet& spots, std::vector<Spot>& moves) const
{
    if (m_rules.isRenju() && toMove() == Mark::X) {
        spots.forEach([&, forbidden = forbiddenSpots()](Spot spot) {
            if (!forbidden.contains(spot))
                moves.push_back(spot);
        });
    } else {
        spots.forEach([&](Spot spot) { moves.push_back(spot); });
    }
}

void PatternBoard::pass()
{
    Step step = m_steps[m_ply];
    step.move = noSpot;
    step.key ^= passKey;
    m_steps[++m_ply] = step;
}

void PatternBoard::play(Spot spot)
{
    const Step& previous = m_steps[m_ply];
    Step& step = m_steps[m_ply + 1];
    step.move = spot;
    step.key = previous.key ^ markKey(spot, toMove());
    step.overlines = previous.overlines;
    toggleMark(spot, toMove());
    m_free.toggle(spot);
    if (m_rules.isRenju() && toMove() == Mark::X)
        logOverlines(spot, step);
    ++m_ply;

    LogEnds ends{&m_changes[previous.changes], &m_flips[previous.flips]};
    change(spot, 0, tally::startingCounts, ends);
    refresh<0>(spot, ends);
    refresh<1>(spot, ends);
    refresh<2>(spot, ends);
    refresh<3>(spot, ends);
    step.changes = static_cast<int>(ends.change - m_changes.data());
    step.flips = static_cast<int>(ends.flip - m_flips.data());
    applyFlips(previous.flips, step.flips);
}

void PatternBoard::undo()
{
    const Step step = m_steps[m_ply];
    const Step previous = m_steps[--m_ply];
    if (step.move == noSpot)
        return;
    for (const ShapeChange& made : changesOf(m_ply + 1)) {
        m_shapes[made.spot] = made.before;
        m_counts[made.spot] = made.countsBefore;
    }
    applyFlips(previous.flips, step.flips);
    m_free.toggle(step.move);
    toggleMark(step.move, toMove());
}

PatternBoard::Track PatternBoard::around(Spot spot, int direction) const
{
    const auto [track, place] = placeOf(spot, direction);
    const auto [x, o] = m_tracks[direction][track];
    const std::uint64_t window = only(2 * m_table.reach() + 1) - 1;
    return {x >> place & window, o >> place & window};
}

inline void PatternBoard::toggleMark(Spot spot, Mark mark)
{
    for (int direction = 0; direction < 4; ++direction) {
        const auto [track, place] = placeOf(spot, direction);
        m_tracks[direction][track][static_cast<int>(mark)] ^= only(place + m_table.reach());
    }
}

inline void PatternBoard::change(Spot spot, CellShapes after, tally::Counts counts, LogEnds& ends)
{
    const CellShapes before = std::exchange(m_shapes[spot], after);
    const tally::Counts earlier = std::exchange(m_counts[spot], counts);
    const tally::Traits flipped = (earlier ^ counts) & tally::allTraits;
    *ends.change = {spot, before, after, earlier};
    ends.change += static_cast<int>(after != before);
    *ends.flip = {spot, flipped};
    ends.flip += static_cast<int>(flipped != 0);
}

/// Classifies anew the free cells within reach of a spot.
template <int direction>
[[gnu::always_inline]] inline void PatternBoard::refresh(Spot spot, LogEnds& ends)
{
    constexpr int shift = 8 * direction;
    const int reach = m_table.reach();
    const auto [track, centre] = placeOf(spot, direction);
    const Track sides = m_tracks[direction][track];
    const Spot start = spot - centre * spotSteps[direction];
    const std::uint64_t window = only(2 * reach + 1) - 1;
    for (std::uint64_t places = (window << centre & ~(sides[0] | sides[1])) >> reach; places != 0;
         places = withoutFirst(places)) {
        const int place = firstOf(places);
        const ShapePair pair =
            m_table.shapesOf(sides[0] >> place & window, sides[1] >> place & window);
        const Spot near = start + place * spotSteps[direction];
        const CellShapes before = m_shapes[near];
        const auto old = static_cast<ShapePair>(before >> shift);
        change(near, before ^ static_cast<CellShapes>(old ^ pair) << shift,
               m_counts[near] + tally::countsOfPair[pair] - tally::countsOfPair[old], ends);
    }
}

inline void PatternBoard::applyFlips(int first, int end)
{
    for (const Flip flip : std::span(&m_flips[first], end - first)) {
        forEachCell(flip.traits,
                    [&](unsigned bit) { m_withTrait[bit / tally::counterBits].toggle(flip.spot); });
    }
}

} // namespace noughts
