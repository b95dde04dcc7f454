#pragma once

#include "engine/games/rows/patterns/PatternBoard.h"

#include <span>

namespace noughts {

/// k cells in a row on which one side has begun a win, and lacks two or three marks. In gomoku
/// those are its threes and its twos.
struct Segment {
    static constexpr int mostGaps = 3;

    /// Its free spots. The last is noSpot where it has only two.
    std::array<std::int16_t, mostGaps> gaps{};
    /// The id of its PatternBoard::Line.
    std::uint8_t line = 0;
    /// The Mark that owns it.
    std::uint8_t owner = 0;

    int direction() const { return line >> 6; }
    int gapCount() const { return mostGaps - static_cast<int>(gaps.back() == noSpot); }
};

/// Lists the segments of a PatternBoard. It follows the board only when it is asked, and then
/// reads just the lines that have been played on since an earlier answer.
class SegmentTracker {
public:
    /// The board must outlive it.
    explicit SegmentTracker(const PatternBoard& board);

    /// In no particular order. They last until the next call.
    std::span<const Segment> segments();

private:
    struct List {
        /// Only grows. The first `count` are in use.
        std::vector<Segment> room;
        std::size_t count = 0;
        /// Of the position that it belongs to.
        std::uint64_t key = 0;
    };

    void rebuild(int fromPly);
    /// Returns the new end.
    Segment* append(const PatternBoard::Line& line, int direction, Segment* end) const;

    const PatternBoard& m_board;
    /// By ply.
    std::vector<List> m_lists;
};

} // namespace noughts
