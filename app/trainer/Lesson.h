#pragma once

#include "app/trainer/SelfPlay.h"

namespace noughts {

/// One position to learn from, as the side to move sees it.
struct Lesson {
    struct ActiveCell {
        CellShapes shapes = 0;
        std::array<std::uint8_t, 2> distances{};
        /// Whether the search would consider it.
        bool isMove = false;
    };

    std::vector<ActiveCell> cells;
    /// The index of the search's choice, or -1 where it had none worth copying.
    int best = -1;
    /// From 0 for a loss to 1 for a win.
    float expectation = 0;
};

/// Adds the game's positions, but for those that the search settles without the network.
void addLessons(const PracticeGame& practice, std::vector<Lesson>& lessons);

} // namespace noughts
