// Measures how the real window responds while the computer thinks, and what it costs when idle.

#include "tests/bench/Bench.h"
#include "tests/support/Sandbox.h"
#include "tests/support/WindowDriver.h"

#include <QApplication>

#include <ctime>

using namespace noughts;
using namespace noughts::test;

namespace {

/// The gaps between the ticks of a 1 ms timer, while two computers play and their moves are drawn.
void measureStalls(const QString& game, const QString& level)
{
    WindowDriver app({game, "--x", level, "--o", level, "--time", "700"});
    std::vector<double> gaps;
    QElapsedTimer sinceTick;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        gaps.push_back(milliseconds(sinceTick));
        sinceTick.start();
    });
    sinceTick.start();
    ticker.start(1);
    runEventsFor(8000);
    std::ranges::sort(gaps);
    report(level + " on " + game + ", stall at p99", gaps[gaps.size() * 99 / 100], "ms");
    report(level + " on " + game + ", longest stall", gaps.back(), "ms");
}

void measureStop(const QString& level)
{
    WindowDriver app({"26x26:5", "--o", level, "--time", "600000"});
    double longest = 0;
    for (int sample = 1; sample <= 15; ++sample) {
        app.click("m13");
        runEventsFor(sample * 20);
        QElapsedTimer timer;
        timer.start();
        app.choose("Move Now");
        while (app.board().ply() == 1)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        longest = std::max(longest, milliseconds(timer));
        app.choose("Undo");
    }
    report(level + " on 26x26, longest stop", longest, "ms");
}

void measureFirstValues()
{
    WindowDriver app(twoPeople("15x15:5 h8 i9 j7 h7 f11 i8"));
    QElapsedTimer timer;
    timer.start();
    app.choose("Move Values");
    while (app.window().board().model().values().empty())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    app.window().repaint();
    report("first values on 15x15", milliseconds(timer), "ms");
}

void measureIdle()
{
    WindowDriver app({"3x3", "--o", "medium"});
    app.click("b2");
    runEventsFor(1500);
    const std::clock_t before = std::clock();
    runEventsFor(5000);
    report("processor time in 5 idle seconds",
           1e3 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, "ms");
}

} // namespace

void noughts::test::benchWindow()
{
    const Sandbox sandbox;
    for (const char* level : {"best", "mcts"}) {
        measureStalls("26x26:6", level);
        measureStop(level);
    }
    for (const char* game : {"ultimate", "gravity"})
        measureStalls(game, "best");
    measureFirstValues();
    measureIdle();
}
