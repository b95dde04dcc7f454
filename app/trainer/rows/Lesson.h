#pragma once

#include "app/trainer/SelfPlay.h"
#include "engine/games/rows/nnue/Geometry.h"
#include "engine/games/rows/patterns/Segments.h"

namespace noughts::trainer {

/// A position that a search would give to the large network, and what the network is to say of it.
/// Millions are held at once, so it is kept small.
struct Lesson {
    struct Move {
        /// Its place among the cells.
        std::uint32_t cell : 10 = 0;
        std::uint32_t place : 6 = 0;
        /// Nearness's classes.
        std::uint32_t fromLast : 6 = 0;
        std::uint32_t fromOwnLast : 6 = 0;
    };
    struct OwnedSegment {
        /// Their places among the cells.
        std::array<std::uint16_t, Segment::mostGaps> gaps{};
        std::uint8_t gapCount : 2 = 0;
        std::uint8_t direction : 2 = 0;
        /// 0 for the side to move.
        std::uint8_t owner : 1 = 0;
    };
    struct Stone {
        std::uint8_t column = 0;
        std::uint8_t row : 7 = 0;
        /// 0 for the side to move.
        std::uint8_t owner : 1 = 0;
    };

    architecture::Role role{};
    Windows windows;
    /// Of the active cells, as the side to move sees them.
    std::vector<CellShapes> cells{};
    std::vector<OwnedSegment> segments{};
    std::vector<Stone> stones{};
    std::vector<Move> moves{};
    /// The share of the points that the side to move can expect.
    float value = 0;
    /// Its place among the moves, or -1 where the search's move is not one to learn.
    int best = -1;
    /// Only where the engine has judged it: its network's surprise at that move, and its doubt.
    std::array<float, 2> judged{};
};

/// Plays a game through on a board with its rules, and stops at each lesson. `visit` is given the
/// spots of its moves too.
void forEachLesson(const PracticeGame& practice, PatternBoard& board,
                   const std::function<void(Lesson, std::span<const Spot>)>& visit);

} // namespace noughts::trainer
