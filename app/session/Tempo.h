#pragma once

#include "engine/search/Limits.h"

namespace noughts {

/// How computers take their turns.
struct Tempo {
    /// On a clock, they choose their own time instead, up to `mostOnClock`.
    Limits limits{.time = Limits::usualTime};
    std::optional<std::chrono::milliseconds> mostOnClock{};
    /// A move found sooner than this is held back, so that a person can follow the game.
    std::chrono::milliseconds pace{0};
    /// Whether they may resign to a person.
    bool resigns = true;
    /// Whether `best` thinks while it waits for a person, so that its table is full at its own
    /// turn.
    bool ponders = false;
};

} // namespace noughts
