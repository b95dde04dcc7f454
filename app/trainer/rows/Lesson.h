#pragma once

#include "app/trainer/SelfPlay.h"
#include "engine/games/rows/nnue/StarFollower.h"
#include "engine/games/rows/patterns/Segments.h"

namespace noughts::trainer {

/// A position that a search would give to the large network, and what the network is to say of it.
/// Millions are held at once, so it is kept small.
struct Lesson {
    struct ActiveCell {
        /// As the side to move sees them.
        CellShapes shapes = 0;
        std::uint32_t column : 5 = 0;
        std::uint32_t row : 5 = 0;
        std::uint32_t place : 6 = 0;
        /// Nearness's classes.
        std::uint32_t fromLast : 6 = 0;
        std::uint32_t fromOwnLast : 6 = 0;
        /// Under a threat, only the defences are.
        std::uint32_t isMove : 1 = 0;
        /// To X, in renju.
        std::uint32_t isForbidden : 1 = 0;

        Spot spot() const { return spotOf({static_cast<int>(column), static_cast<int>(row)}); }
    };
    struct OwnedSegment {
        /// Their indices among the cells.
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
    int width = 0;
    int height = 0;
    /// Those that are a segment's gap come first.
    std::vector<ActiveCell> cells{};
    /// One for each gap, as the side to move sees it.
    std::vector<Star> stars{};
    std::vector<OwnedSegment> segments{};
    std::vector<Stone> stones{};
    /// The share of the points that the side to move can expect.
    float value = 0;
    /// Its index among the cells, or -1 where the search's move is not one to learn.
    int best = -1;

    int gapCount() const { return static_cast<int>(stars.size()); }
};

/// Calls `visit` with each game, and a board with its rules. The games are as `noughts-train play`
/// prints them, one a line. Throws std::invalid_argument where a line is no game of five in a row.
void forEachGame(std::string_view lines,
                 const std::function<void(const PracticeGame&, PatternBoard&)>& visit);

/// Plays a game through on a board with its rules, and stops at each lesson.
void forEachLesson(const PracticeGame& practice, PatternBoard& board,
                   const std::function<void(Lesson)>& visit);

} // namespace noughts::trainer
