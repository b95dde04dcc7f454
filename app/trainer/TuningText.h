#pragma once

#include "engine/games/rows/minimax/Tuning.h"

#include <QJsonObject>

#include <span>

namespace noughts {

/// A number of the search that may be tuned.
struct Knob {
    const char* name;
    float Tuning::* member;
    /// A change that matters a little: SPSA tries this far to either side.
    float step;
    /// The range in which the search is sure to end and makes sense.
    float least;
    float most;
};

std::span<const Knob> knobs();

QJsonObject toJson(const Tuning& tuning);
/// The numbers that are not named stay as they are. Throws UserError.
Tuning amended(Tuning tuning, const QJsonObject& numbers);

} // namespace noughts
