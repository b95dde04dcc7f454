#pragma once

#include "app/trainer/Knobs.h"

#include <cstdint>
#include <functional>

namespace noughts {

/// Simultaneous perturbation stochastic approximation. Each trial moves every knob a step one way
/// or the other at random, plays that against its mirror image, and leans towards the winner.
struct Spsa {
    /// The first's wins less its losses, over a pair of games. Several threads call it at once.
    using Referee = std::function<int(const Knobs& first, const Knobs& second, std::uint64_t seed)>;

    /// These begin from the same numbers, so the result does not depend on the threads.
    static constexpr int trialsPerRound = 16;

    void playRound(const Referee& referee, int threads);

    Knobs tuning;
    std::uint64_t seed = 0;
    int trialsDone = 0;
    /// The lean dies away towards the last of them.
    int trialsPlanned = 0;
};

} // namespace noughts
