#include "ui/sound/Tune.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace noughts {
namespace {

double amplitudeOf(const Note& note, double time)
{
    constexpr double middleC = 261.63;
    constexpr double attack = 0.004;
    const double phase = 2 * std::numbers::pi * middleC * std::exp2(note.pitch / 12.0) * time;
    const double age = time / note.length;
    const double envelope = std::min(time / attack, 1.0) * std::exp(-3.5 * age) * (1 - age);
    // A marimba's bar has an overtone two octaves up, which dies first.
    const double wave = std::sin(phase) + 0.2 * std::sin(2 * phase) * std::exp(-12 * time) +
                        0.25 * std::sin(4 * phase) * std::exp(-60 * time);
    return note.volume * envelope * wave;
}

} // namespace

Tune tuneOf(Mark mover)
{
    return {{0, mover == Mark::X ? 12 : 7, 0.11, 0.13}};
}

Tune tuneOf(LocalResult moment)
{
    switch (moment) {
    case LocalResult::Win: // Up the major chord.
        return {{0, 12, 0.35, 0.13},
                {0.1, 16, 0.35, 0.13},
                {0.2, 19, 0.35, 0.13},
                {0.32, 24, 0.65, 0.12},
                {0.32, 16, 0.65, 0.06}};
    case LocalResult::Draw: // The same note twice, the second time with its fifth.
        return {{0, 7, 0.3, 0.12}, {0.2, 7, 0.5, 0.09}, {0.2, 14, 0.5, 0.06}};
    case LocalResult::Loss: // Down, but to rest, and in the major.
        return {{0, 7, 0.4, 0.1}, {0.18, 4, 0.4, 0.09}, {0.36, 0, 0.55, 0.1}};
    case LocalResult::MatchWin: // A fanfare: up the chord, a call of three, and the whole chord.
        return {{0, 7, 0.25, 0.12},    {0.12, 12, 0.25, 0.12}, {0.24, 16, 0.25, 0.12},
                {0.36, 19, 0.4, 0.12}, {0.36, 0, 0.5, 0.06},   {0.72, 17, 0.2, 0.11},
                {0.72, 5, 0.4, 0.06},  {0.84, 21, 0.2, 0.11},  {0.96, 23, 0.3, 0.11},
                {0.96, 7, 0.3, 0.06},  {1.2, 24, 1.0, 0.1},    {1.2, 19, 1.0, 0.04},
                {1.2, 16, 1.0, 0.04},  {1.2, 0, 1.0, 0.04}};
    case LocalResult::MatchLoss: // Down as for a round, and then up again, like a question.
        return {{0, 7, 0.4, 0.1},      {0.18, 4, 0.4, 0.09},  {0.36, 0, 0.5, 0.1},
                {0.76, 5, 0.35, 0.09}, {0.94, 7, 0.35, 0.09}, {1.16, 12, 0.7, 0.09},
                {1.16, 4, 0.7, 0.05}};
    }
    return {};
}

Tune warningTune()
{
    // Tick, tock: higher and drier than a move.
    return {{0, 31, 0.05, 0.1}, {0.14, 26, 0.06, 0.09}};
}

Samples synthesise(const Tune& tune)
{
    const auto samplesIn = [](double seconds) {
        return static_cast<std::size_t>(seconds * sampleRate);
    };
    std::vector<double> mix;
    for (const Note& note : tune) {
        const std::size_t first = samplesIn(note.start);
        const std::size_t count = samplesIn(note.length);
        mix.resize(std::max(mix.size(), first + count));
        for (std::size_t at = 0; at < count; ++at)
            mix[first + at] += amplitudeOf(note, static_cast<double>(at) / sampleRate);
    }
    Samples samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](double amplitude) {
        return static_cast<std::int16_t>(std::clamp(amplitude, -1.0, 1.0) *
                                         std::numeric_limits<std::int16_t>::max());
    });
    return samples;
}

} // namespace noughts
