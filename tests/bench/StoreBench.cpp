// Measures start-up and the History window with a long history.

#include "app/storage/RoundTable.h"
#include "app/storage/Schema.h"
#include "tests/bench/Bench.h"
#include "tests/support/Sandbox.h"
#include "tests/support/WindowDriver.h"

#include <QApplication>
#include <QDialog>
#include <QProcess>

using namespace noughts;
using namespace noughts::test;

namespace {

/// All in the score that the window opens with, which is the slowest case.
void fillStore(int rounds)
{
    const auto store = openStore(Archive::usualPath());
    Rng random(1);
    store->write([&] {
        for (int round = 0; round < rounds; ++round)
            roundTable::save(*store, Round{randomGame({}, 9, random)});
    });
}

/// From starting this program anew, as the game, until its window has been painted.
double startUp(const Sandbox& sandbox)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", sandbox.path("data"));
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(QCoreApplication::applicationFilePath(), {"start-up"});
    process.waitForReadyRead();
    const double elapsed = milliseconds(timer);
    process.waitForFinished();
    return elapsed;
}

} // namespace

void noughts::test::startOnce()
{
    Desktop desktop(Launch{});
    desktop.window().show();
    desktop.window().grab();
    std::puts("ready");
    std::fflush(stdout);
}

void noughts::test::benchStore()
{
    const Sandbox empty;
    fillStore(0);
    const Sandbox full;
    fillStore(100'000);

    std::vector<double> emptyTimes;
    std::vector<double> fullTimes;
    for (int sample = 0; sample < 21; ++sample) {
        emptyTimes.push_back(startUp(empty));
        fullTimes.push_back(startUp(full));
    }
    report("start-up, empty store", median(emptyTimes), "ms");
    report("start-up, 100,000 rounds", median(fullTimes), "ms");
    report("start-up, 100,000 rounds over empty", median(fullTimes) / median(emptyTimes), "ratio");

    WindowDriver app;
    runEventsFor(1000);
    QElapsedTimer timer;
    timer.start();
    app.choose("History");
    app.window().findChild<QDialog*>()->grab();
    report("opening History, 100,000 rounds", milliseconds(timer), "ms");
}
