#include "app/trainer/Spsa.h"

#include "app/trainer/Parallel.h"
#include "engine/game/Hash.h"

#include <cmath>

namespace noughts {
namespace {

/// A bit of `directions` says which way each knob goes.
Knobs moved(Knobs tuning, std::uint64_t directions, float steps)
{
    for (Knob& knob : tuning) {
        const float change = ((directions & 1) != 0 ? steps : -steps) * knob.step;
        knob.value = std::clamp(knob.value + change, knob.least, knob.most);
        directions >>= 1;
    }
    return tuning;
}

} // namespace

void Spsa::playRound(const Referee& referee, int threads)
{
    // In steps, for each game by which a pair is won.
    constexpr float firstLean = 0.025F;
    constexpr float lastLean = 0.004F;

    const auto directionsOf = [&](int trial) {
        return scrambled(scrambled(seed) + trialsDone + trial);
    };
    const int count = std::min(trialsPerRound, trialsPlanned - trialsDone);
    const std::vector<int> leads = inParallel(count, threads, [&](int trial) {
        const std::uint64_t directions = directionsOf(trial);
        return referee(moved(tuning, directions, 1), moved(tuning, directions, -1),
                       scrambled(directions));
    });
    const float lean = std::lerp(
        firstLean, lastLean, static_cast<float>(trialsDone) / static_cast<float>(trialsPlanned));
    for (int trial = 0; trial < count; ++trial)
        tuning = moved(tuning, directionsOf(trial), lean * static_cast<float>(leads[trial]));
    trialsDone += count;
}

} // namespace noughts
