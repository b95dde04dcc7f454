#include "engine/coach/Rating.h"

#include "engine/search/Level.h"

#include <cmath>

namespace noughts {

Rating Rating::after(double opponent, double points) const
{
    constexpr double firstStep = 160;
    constexpr double leastStep = 40;
    constexpr double lowest = 100;
    const double expected = 1 / (1 + std::pow(10, (opponent - value) / 400));
    const double step = std::max(leastStep, firstStep / (1 + results / 4.0));
    return {std::max(lowest, value + step * (points - expected)), results + 1};
}

int ratingOf(Level level, const Rules& rules)
{
    // In the order of allLevels, from `noughts-cli bench ladder` on 3x3, 6x6:4 and 15x15. A level
    // that was not measured on a board has the rating of the one below it.
    using Ratings = std::array<int, allLevels.size()>;
    constexpr Ratings ofShortLadder{190, 400, 530, 620, 670, 670, 670, 670, 670, 670, 710, 690};
    constexpr Ratings ofMiddleLadder{190,  400,  620,  620,  860,  1040,
                                     1180, 1280, 1280, 1280, 1630, 1280};
    constexpr Ratings ofLongLadder{0,    400,  780,  540,  1040, 1390,
                                   1770, 2250, 2670, 2960, 3240, 1630};

    const std::vector<Level> ladder = ladderFor(rules);
    const auto has = [&](Level step) { return std::ranges::count(ladder, step) > 0; };
    const Ratings& ofShorter =
        has(Level::Novice) && has(Level::Medium) ? ofMiddleLadder : ofShortLadder;
    const Ratings& ratings = has(Level::Champion) ? ofLongLadder : ofShorter;
    return ratings.at(std::ranges::find(allLevels, level) - allLevels.begin());
}

} // namespace noughts
