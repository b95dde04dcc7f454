#pragma once

#include "engine/game/Run.h"

namespace noughts {

/// A move that renju forbids to X.
struct Foul {
    enum class Kind { Overline, DoubleFour, DoubleThree };

    Kind kind = Kind::Overline;
    Cell cell;
    /// The overline, fours or threes, each from its first mark to its last with any gap between.
    std::vector<Run> rows{};

    bool operator==(const Foul&) const = default;
};

} // namespace noughts
