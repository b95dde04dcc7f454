#pragma once

#include <QString>

#include <chrono>
#include <functional>

namespace noughts {

/// Takes one measurement. Names and units are for scripts too, so they are not translated.
using BenchReport = std::function<void(const QString& name, double value, const QString& unit)>;

void benchSpeed(const BenchReport& report);
/// The published results, from the empty board.
void benchSolver(const BenchReport& report);
/// The same games after each first move.
void benchOpenings(const BenchReport& report);
void benchCoach(const BenchReport& report);
/// Each level against the one below it.
void benchLadder(const BenchReport& report);

template <typename Work>
double secondsFor(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace noughts
