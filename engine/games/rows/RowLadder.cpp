#include "engine/games/rows/RowLadder.h"

#include <algorithm>
#include <span>

namespace noughts {
namespace {

/// The steps between Learner and Best on boards of at least this size.
struct MiddleSteps {
    int winLength;
    int shorterSide;
    int longerSide;
    Level weakest;
    Level strongest;
};

// The less room a board has, the sooner a level is good enough to draw, or to win as X, against all
// above it. On the sizes that were measured, each step takes about 55% of the points or more from
// the one below. The first row that fits counts.
constexpr std::array middleSteps{
    MiddleSteps{3, 3, 4, Level::Medium, Level::Medium},
    MiddleSteps{3, 3, 3, Level::Novice, Level::Novice},
    MiddleSteps{4, 5, 6, Level::Novice, Level::Expert},
    MiddleSteps{4, 4, 5, Level::Novice, Level::Medium},
    MiddleSteps{5, 12, 12, Level::Novice, Level::Champion},
    MiddleSteps{5, 9, 9, Level::Novice, Level::Expert},
    MiddleSteps{5, 8, 8, Level::Novice, Level::Medium},
    MiddleSteps{5, 7, 7, Level::Novice, Level::Novice},
    MiddleSteps{6, 15, 15, Level::Novice, Level::Medium},
    MiddleSteps{6, 12, 12, Level::Novice, Level::Novice},
    MiddleSteps{7, 15, 15, Level::Novice, Level::Novice},
};

} // namespace

std::vector<Level> rowLadder(const Rules& rules)
{
    const auto fits = [&](const MiddleSteps& steps) {
        return rules.winLength() == steps.winLength &&
               std::min(rules.width(), rules.height()) >= steps.shorterSide &&
               std::max(rules.width(), rules.height()) >= steps.longerSide;
    };
    std::vector ladder{Level::Beginner, Level::Learner};
    const std::span rows(middleSteps);
    if (const auto steps = std::ranges::find_if(rows, fits); steps != rows.end()) {
        std::copy(std::ranges::find(allLevels, steps->weakest),
                  std::ranges::find(allLevels, steps->strongest) + 1, std::back_inserter(ladder));
    }
    ladder.push_back(Level::Best);
    return ladder;
}

} // namespace noughts
