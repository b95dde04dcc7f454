#pragma once

#include <QJsonObject>

#include <array>
#include <vector>

namespace noughts {

/// A number of a search that may be tuned.
struct Knob {
    const char* name;
    float value;
    /// A change that matters a little: SPSA tries this far to either side.
    float step;
    /// The range in which the search is sure to end and makes sense.
    float least;
    float most;
};

using Knobs = std::vector<Knob>;

QJsonObject toJson(const Knobs& knobs);
/// The numbers that are not named stay as they are. Throws UserError.
Knobs amended(Knobs knobs, const QJsonObject& numbers);

/// A Knob, with its place in a search's struct of numbers.
template <typename Numbers>
struct KnobIn {
    const char* name;
    float Numbers::* member;
    float step;
    float least;
    float most;
};

template <typename Numbers, std::size_t Count>
Knobs knobsOf(const Numbers& numbers, const std::array<KnobIn<Numbers>, Count>& places)
{
    static_assert(sizeof(Numbers) == Count * sizeof(float), "Each number needs a knob.");
    Knobs knobs;
    for (const auto& [name, member, step, least, most] : places)
        knobs.push_back({name, numbers.*member, step, least, most});
    return knobs;
}

/// The knobs are those that knobsOf() gave for these places.
template <typename Numbers, std::size_t Count>
Numbers numbersOf(const Knobs& knobs, const std::array<KnobIn<Numbers>, Count>& places)
{
    Numbers numbers;
    for (std::size_t index = 0; index < Count; ++index)
        numbers.*places[index].member = knobs.at(index).value;
    return numbers;
}

} // namespace noughts
