#pragma once

#include "engine/game/Mark.h"
#include "ui/LocalResult.h"

#include <cstdint>
#include <vector>

namespace noughts {

/// A note struck on something like a marimba. Times are in seconds.
struct Note {
    double start = 0;
    /// Semitones above middle C.
    int pitch = 0;
    double length = 0;
    /// A share of full scale.
    double volume = 0;
};

using Tune = std::vector<Note>;
using Samples = std::vector<std::int16_t>;

inline constexpr int sampleRate = 48'000;

Tune tuneOf(Mark mover);
Tune tuneOf(LocalResult moment);
/// For a clock that is running low.
Tune warningTune();

/// One channel, which begins and ends in silence.
Samples synthesise(const Tune& tune);

} // namespace noughts
