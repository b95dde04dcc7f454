#pragma once

#include "app/trainer/SelfPlay.h"
#include "engine/games/rows/nnue/LargeNetwork.h"

namespace noughts {

/// A position that a search would give to the network, and what the network is to say of it.
struct Example {
    const PatternBoard& board;
    std::span<const Segment> segments;
    /// Those that the search would rate.
    std::span<const Spot> moves;
    /// The share of the points that the side to move can expect.
    float value = 0;
    /// noSpot where every move loses.
    Spot best = noSpot;
};

/// Plays a game through on a board with its rules, and stops at each example.
void forEachExample(const PracticeGame& practice, PatternBoard& board,
                    const std::function<void(const Example&)>& visit);

/// An example as the large network sees it. Each shape pair has the viewer's
/// shape in its low bits, and pairs whose order does not matter are sorted.
struct Sample {
    struct Move {
        CellShapes shapes = 0;
        /// From the last move, and from the one before.
        std::array<std::uint8_t, 2> distances{};
    };
    struct OwnedSegment {
        LargeNetwork::Bearing along{};
        /// The owner is the viewer, and the pair along the segment comes first.
        std::array<CellShapes, Segment::mostGaps> gaps{};
        /// Each gap's place among the moves, or -1.
        std::array<std::int16_t, Segment::mostGaps> moves{};
    };

    explicit Sample(const Example& example);

    /// The mover's, then the other side's. So are the segments.
    std::array<LargeNetwork::Role, 2> roles{};
    /// The active ones. The mover is their viewer, and that of the moves.
    std::vector<CellShapes> cells;
    std::vector<Move> moves;
    std::array<std::vector<OwnedSegment>, 2> segments;
    float value;
    /// Its place among the moves, or -1.
    int best = -1;
};

} // namespace noughts
