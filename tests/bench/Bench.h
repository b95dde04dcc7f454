#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <cstdio>

namespace noughts::test {

void benchWindow();
void benchStore();
void benchStudy();
void benchExplorer();
void benchLessons();
void benchOpinion();
/// The first compares a usual review with a deep one, and the second with a brief one.
void benchDeciding();
void benchDecidingBriefly();
/// Opens the game's window, and prints a line for the round and for the score: the child that
/// benchStore() times.
void startOnce();

inline void report(const QString& name, double value, const char* unit)
{
    std::printf("%-44s %12.3f %s\n", qPrintable(name), value, unit);
    std::fflush(stdout);
}

inline double milliseconds(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

inline void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace noughts::test
