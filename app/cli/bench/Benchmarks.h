#pragma once

#include "engine/game/Rules.h"

#include <QString>

#include <functional>

namespace noughts {

/// Takes one measurement. Names and units are for scripts too, so they are not translated.
using BenchReport = std::function<void(const QString& name, double value, const QString& unit)>;

void benchSpeed(const BenchReport& report);
/// The published results, from the empty board.
void benchSolver(const BenchReport& report);
/// The same games after each first move.
void benchOpenings(const BenchReport& report);

// Each of these measures the given rules alone, or else its usual ones.

void benchCoach(const BenchReport& report, const std::optional<Rules>& only);
/// Each level against the one below it.
void benchLadder(const BenchReport& report, const std::optional<Rules>& only);
/// A simulated child against each level, and how the levels slip in gomoku.
void benchChild(const BenchReport& report, const std::optional<Rules>& only);

} // namespace noughts
