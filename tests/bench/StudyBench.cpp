// Measures how a study's costs grow with its tree, and a collection's with its games.

#include "engine/records/Sgf.h"
#include "tests/bench/Bench.h"
#include "tests/support/Library.h"
#include "tests/support/Sandbox.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

namespace {

double timeOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QCoreApplication::processEvents();
    return milliseconds(timer);
}

void measureOpening(WindowDriver& app, const QString& path, const QString& name)
{
    QElapsedTimer sinceTick;
    double longest = 0;
    QTimer ticks;
    ticks.callOnTimeout([&] {
        longest = std::max(longest, milliseconds(sinceTick));
        sinceTick.start();
    });
    ticks.start(1);
    sinceTick.start();
    const double whole = timeOf([&] {
        emit app.window().fileDropped(path);
        eventually([&] { return !app.window().findChild<QDialog*>("opening"); });
    });
    report(name, whole, "ms");
    report(name + ", longest stall", std::max(longest, milliseconds(sinceTick)), "ms");
}

void measureLibrary(int nodes)
{
    const Sandbox sandbox;
    const QString name = QString("%1 nodes, ").arg(nodes);
    writeFile(sandbox.path("library.sgf"),
              QByteArray::fromStdString(writeSgfTree(libraryOf(nodes))));
    WindowDriver app;
    measureOpening(app, sandbox.path("library.sgf"), name + "opening");
    std::vector<double> steps;
    for (int round = 0; round < 10; ++round) {
        for (const Command command : {Command::StepForward, Command::NextVariation,
                                      Command::StepForward, Command::StepBack})
            steps.push_back(timeOf([&] { app.window().commands()[command]->trigger(); }));
    }
    report(name + "median step", median(steps), "ms");
    report(name + "longest step", std::ranges::max(steps), "ms");
    report(name + "listing the comments", timeOf([&] { app.choose("Find a Comment"); }), "ms");
    app.pushTask("Close");
    report(name + "adding a move", timeOf([&] { app.click("a15"); }), "ms");
}

void measureDatabase(int games)
{
    const Sandbox sandbox;
    Rng random(1);
    const QString moves = textOf(randomGame(Rules::gomoku(), 50, random).board()).section(u' ', 1);
    const QString game =
        R"(<game id="1" tournament="1" rule="1" black="1" white="2" bresult="1" btime="8" wtime="8" opening="19" alt="" swap="R"><move>%1</move><info></info></game>)";
    writeFile(sandbox.path("all.rif"), "<database><games>" +
                                           game.arg(moves).toUtf8().repeated(games) +
                                           "</games></database>");
    WindowDriver app;
    measureOpening(app, sandbox.path("all.rif"), QString("%1 games, listing").arg(games));
    report(QString("%1 games, searching").arg(games),
           timeOf([&] { app.window().findChild<QLineEdit*>("search")->setText("77"); }), "ms");
}

} // namespace

void noughts::test::benchStudy()
{
    for (const int nodes : {20'000, 200'000, 1'000'000})
        measureLibrary(nodes);
    for (const int games : {15'000, 150'000})
        measureDatabase(games);
}
