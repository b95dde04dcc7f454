#include "engine/games/rows/patterns/Segments.h"

#include <bitset>

namespace noughts {
namespace {

/// For each side, the bits of a line at which one of its segments starts.
std::array<std::uint64_t, 2> segmentStarts(const RowRules& rules, const PatternBoard::Line& line)
{
    const auto [x, o] = line.marks;
    const int length = rules.winLength();
    std::array<std::uint64_t, 2> touches{};
    // Where there are more gaps than the index.
    std::array<std::uint64_t, Segment::mostGaps + 1> moreGapsThan{};
    for (int step = 0; step < length; ++step) {
        touches[0] |= x >> step;
        touches[1] |= o >> step;
        const std::uint64_t gap = ~(x | o) >> step;
        for (int count = Segment::mostGaps; count > 0; --count)
            moreGapsThan[count] |= moreGapsThan[count - 1] & gap;
        moreGapsThan[0] |= gap;
    }

    const std::array<std::uint64_t, 2> marks{x & ~o, o & ~x};
    std::array<std::uint64_t, 2> starts{};
    for (const int side : {0, 1}) {
        starts[side] = touches[side] & ~touches[1 - side] & moreGapsThan[1] & ~moreGapsThan.back();
        if (!rules.overlineWins(static_cast<Mark>(side)))
            starts[side] &= ~(marks[side] << 1 | marks[side] >> length);
        if (rules.endsCanBlock())
            starts[side] &= ~(marks[1 - side] << 1 & marks[1 - side] >> length);
    }
    return starts;
}

} // namespace

SegmentTracker::SegmentTracker(const PatternBoard& board)
    : m_board(board), m_lists(board.rules().mostPlies() + 1)
{
}

std::span<const Segment> SegmentTracker::segments()
{
    int known = m_board.ply();
    while (known > 0 && m_lists[known].key != m_board.keyAt(known))
        --known;
    if (known < m_board.ply())
        rebuild(known);
    const List& list = m_lists[m_board.ply()];
    return {list.room.data(), list.count};
}

void SegmentTracker::rebuild(int fromPly)
{
    const List& earlier = m_lists[fromPly];
    List& list = m_lists[m_board.ply()];
    std::size_t count = 0;
    const auto makeRoom = [&](std::size_t more) {
        if (list.room.size() < count + more)
            list.room.resize(2 * (count + more));
        return list.room.data() + count;
    };

    std::bitset<256> isPlayedOn;
    for (int age = 1; age <= m_board.ply() - fromPly; ++age) {
        const Spot move = m_board.recentMove(age);
        for (int direction = 0; direction < 4 && move != noSpot; ++direction) {
            const PatternBoard::Line line = m_board.lineThrough(move, direction);
            if (isPlayedOn[line.id])
                continue;
            isPlayedOn[line.id] = true;
            const Segment* end = append(line, direction, makeRoom(Rules::maxSide));
            count = end - list.room.data();
        }
    }
    makeRoom(earlier.count);
    // Which segments stay cannot be predicted, so there is no branch on it.
    for (const Segment& segment : std::span(earlier.room.data(), earlier.count)) {
        list.room[count] = segment;
        count += static_cast<std::size_t>(!isPlayedOn[segment.line]);
    }
    list.count = count;
    list.key = m_board.key();
}

Segment* SegmentTracker::append(const PatternBoard::Line& line, int direction, Segment* end) const
{
    const std::array<std::uint64_t, 2> starts = segmentStarts(m_board.rules(), line);
    const std::uint64_t freeCells = ~(line.marks[0] | line.marks[1]);
    forEachCell(starts[0] | starts[1], [&](int start) {
        std::uint64_t gaps = freeCells & (only(m_board.rules().winLength()) - 1) << start;
        Segment segment{{}, line.id, static_cast<std::uint8_t>(starts[1] >> start & 1)};
        for (std::int16_t& gap : segment.gaps) {
            const Spot spot = line.origin + std::countr_zero(gaps) * spotSteps[direction];
            gap = static_cast<std::int16_t>(spot | -static_cast<int>(gaps == 0));
            gaps = withoutFirst(gaps);
        }
        *end++ = segment;
    });
    return end;
}

} // namespace noughts
