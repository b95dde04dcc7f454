#include "engine/search/patterns/PatternBoard.h"

#include "engine/search/Hash.h"

namespace noughts {
namespace {

// The fields of one side's half of a tally.
constexpr std::uint32_t oneFive = 0x1;
constexpr std::uint32_t oneWinningCell = 0x10;
constexpr std::uint32_t oneOpenThree = 0x100;
constexpr std::uint32_t oneWithCompany = 0x1000;
constexpr std::uint32_t threatFields = 0x0FFF'0FFF;
constexpr std::uint32_t companyFields = ~threatFields;

constexpr std::uint32_t tallyOf(Shape shape)
{
    if (shape == Shape::Five)
        return oneWithCompany + oneFive;
    if (shape >= Shape::Four)
        return oneWithCompany + (shape == Shape::OpenFour ? 2 : 1) * oneWinningCell;
    if (shape >= Shape::OpenThree)
        return oneWithCompany + oneOpenThree;
    return shape >= Shape::DistantCramped ? oneWithCompany : 0;
}

constexpr auto pairTallies = [] {
    std::array<std::uint32_t, 256> tallies{};
    for (int pair = 0; pair < 256; ++pair)
        tallies[pair] =
            tallyOf(static_cast<Shape>(pair & 15)) | tallyOf(static_cast<Shape>(pair >> 4)) << 16;
    return tallies;
}();

/// A bit for each PatternBoard::Threat.
constexpr unsigned threatBits(std::uint32_t half)
{
    return static_cast<unsigned>((half & 0xF) != 0) |
           static_cast<unsigned>((half & 0xEF) != 0) << 1 |
           static_cast<unsigned>((half & 0xFF) != 0) << 2 |
           static_cast<unsigned>((half & 0xFFF) != 0) << 3;
}

constexpr std::array<int, 4> spotSteps{1, spotStride, spotStride + 1, 1 - spotStride};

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

PatternBoard::PatternBoard(const Rules& rules)
    : m_rules(rules),
      m_table(rules),
      m_saved((8 * m_table.reach() + 1) * rules.cellCount()),
      m_changes(m_saved.size())
{
    for (const Cell cell : Board(rules).freeCells()) {
        m_free.toggle(spotOf(cell));
        for (int direction = 0; direction < 4; ++direction) {
            const auto [track, place] = placeOf(spotOf(cell), direction);
            m_tracks[direction][track].cells |= only(place);
        }
    }
    m_free.forEach([this](Spot spot) {
        SpotState state;
        for (int direction = 0; direction < 4; ++direction) {
            const auto [track, place] = placeOf(spot, direction);
            const auto [x, o] = around(m_tracks[direction][track], place);
            const ShapePair pair = m_table.shapesOf(x, o);
            state = {state.shapes | CellShapes{pair} << 8 * direction,
                     state.tally + pairTallies[pair]};
        }
        assign(spot, state);
    });
}

void PatternBoard::setUp(std::span<const Cell> moves)
{
    while (ply() > 0)
        undo();
    for (const Cell move : moves)
        play(spotOf(move));
}

int PatternBoard::openThreesAt(Mark mark, Spot spot) const
{
    return static_cast<int>(m_spots[spot].tally >> 16 * static_cast<int>(mark) & 0xFFF) /
           static_cast<int>(oneOpenThree);
}

bool PatternBoard::buildsBeyondForcing(Mark mark, Spot spot) const
{
    int strong = 0;
    for (int direction = 0; direction < 4; ++direction)
        strong += static_cast<int>(shapeAt(mark, spot, direction) >= Shape::Three);
    return strong > 1;
}

void PatternBoard::listWinsAfter(Mark mark, Spot spot, std::vector<Spot>& wins) const
{
    const int side = static_cast<int>(mark);
    wins.clear();
    for (int direction = 0; direction < 4; ++direction) {
        if (shapeAt(mark, spot, direction) < Shape::Four)
            continue;
        const auto [track, place] = placeOf(spot, direction);
        const auto cells = around(m_tracks[direction][track], place);
        forEachCell(m_table.winningCells(cells[side], cells[1 - side]), [&](int bit) {
            wins.push_back(spot + (bit - m_table.reach()) * spotSteps[direction]);
        });
    }
}

std::span<const ShapeChange> PatternBoard::changesOf(int ply) const
{
    const int end = ply < this->ply() ? m_steps[ply].firstChange : m_changeCount;
    return std::span(m_changes).first(end).subspan(m_steps[ply - 1].firstChange);
}

void PatternBoard::play(Spot spot)
{
    toggleMark(spot, toMove());
    m_steps.push_back({spot, m_changeCount, m_key});
    change(spot, {});
    for (int direction = 0; direction < 4; ++direction)
        refresh(spot, direction);
}

void PatternBoard::undo()
{
    const Step step = m_steps.back();
    m_steps.pop_back();
    for (int saved = step.firstChange; saved < m_changeCount; ++saved)
        assign(m_saved[saved].spot, m_saved[saved].state);
    m_changeCount = step.firstChange;
    toggleMark(step.move, toMove());
}

std::array<std::uint64_t, 2> PatternBoard::around(const Track& track, int place) const
{
    const int reach = m_table.reach();
    const std::uint64_t window = only(2 * reach + 1) - 1;
    const std::uint64_t offBoard = ~(track.cells << reach);
    return {(track.marks[0] << reach | offBoard) >> place & window,
            (track.marks[1] << reach | offBoard) >> place & window};
}

void PatternBoard::toggleMark(Spot spot, Mark mark)
{
    m_key ^= markKey(spot, mark);
    m_free.toggle(spot);
    for (int direction = 0; direction < 4; ++direction) {
        const auto [track, place] = placeOf(spot, direction);
        m_tracks[direction][track].marks[static_cast<int>(mark)] ^= only(place);
    }
}

/// Classifies anew the free cells within reach of a spot, along one direction.
void PatternBoard::refresh(Spot spot, int direction)
{
    const Place centre = placeOf(spot, direction);
    const Track track = m_tracks[direction][centre.track];
    const std::uint64_t inReach =
        (only(2 * m_table.reach() + 1) - 1) << centre.place >> m_table.reach();
    const int shift = 8 * direction;
    forEachCell(inReach & track.cells & ~(track.marks[0] | track.marks[1]), [&](int place) {
        const auto [x, o] = around(track, place);
        const ShapePair after = m_table.shapesOf(x, o);
        const Spot near = spot + (place - centre.place) * spotSteps[direction];
        const SpotState state = m_spots[near];
        if (const auto before = static_cast<ShapePair>(state.shapes >> shift); before != after) {
            change(near, {state.shapes ^ static_cast<CellShapes>(before ^ after) << shift,
                          state.tally - pairTallies[before] + pairTallies[after]});
        }
    });
}

inline void PatternBoard::change(Spot spot, SpotState state)
{
    const auto ifActive = [](SpotState of) {
        return (of.tally & companyFields) != 0 ? of.shapes : 0;
    };
    m_saved[m_changeCount] = {spot, m_spots[spot]};
    m_changes[m_changeCount++] = {ifActive(m_spots[spot]), ifActive(state)};
    assign(spot, state);
}

inline void PatternBoard::assign(Spot spot, SpotState state)
{
    const Tally before = m_spots[spot].tally;
    m_spots[spot] = state;
    if (((before & companyFields) == 0) != ((state.tally & companyFields) == 0))
        m_active.toggle(spot);
    if (((before ^ state.tally) & threatFields) == 0)
        return;
    const auto bitsOf = [](Tally tally) {
        return threatBits(tally) | threatBits(tally >> 16) << 4;
    };
    forEachCell(bitsOf(before) ^ bitsOf(state.tally),
                [&](int bit) { m_threats[bit / 4][bit % 4].toggle(spot); });
}

} // namespace noughts
