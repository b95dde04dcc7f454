// Measures start-up and the History window with a long history.

#include "app/storage/RoundTable.h"
#include "app/storage/StateTable.h"
#include "tests/bench/Bench.h"
#include "tests/support/Sandbox.h"
#include "tests/support/WindowDriver.h"

#include <QProcess>
#include <QTreeWidget>

using namespace noughts;
using namespace noughts::test;

namespace {

constexpr auto resumedGame = "3x3:3 b2 a1";

/// A round to resume, and before it finished ones that are all in its score: the slowest case.
void fillStore(int rounds)
{
    const auto store = openStore(Store::usualPath());
    Rng random(1);
    store->write([&] {
        constexpr int different = 1000;
        for (int round = 0; round < std::min(rounds, different); ++round)
            roundTable::save(*store, Round{randomGame({}, 9, random)});
        // Copies of those under random ids, which is far quicker than saving each.
        store->run("PRAGMA cache_size = -500000");
        for (int count = different; count < rounds; count += different) {
            store->run(
                "INSERT INTO rounds (id, started, rules, x, o, result, standing, first_side, "
                "game) SELECT lower(hex(randomblob(4)) || '-0000-4000-8000-' || "
                "hex(randomblob(6))), started, rules, x, o, result, standing, first_side, game "
                "FROM rounds WHERE number <= ?",
                {different});
        }
        const Round last{gameOf(resumedGame)};
        roundTable::save(*store, last);
        stateTable::save(*store, "last round", last.id.toString(QUuid::WithoutBraces));
    });
}

/// From starting this program anew, as the game, until each of the two has been painted.
struct StartUps {
    std::vector<double> toRound;
    std::vector<double> toScore;

    void measure(const Sandbox& sandbox, int rounds)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", sandbox.path("data"));
        QProcess process;
        process.setProcessEnvironment(environment);
        QElapsedTimer timer;
        timer.start();
        process.start(QCoreApplication::applicationFilePath(), {"start-up"});
        for (const auto& [times, expected] :
             {std::pair{&toRound, QString(resumedGame)}, {&toScore, QString::number(rounds)}}) {
            while (!process.canReadLine() && process.waitForReadyRead()) {
            }
            times->push_back(milliseconds(timer));
            if (process.readLine().trimmed() != expected)
                qFatal("the window did not show %s", qPrintable(expected));
        }
        process.waitForFinished();
    }
};

/// Runs events until it holds, and reports how long that took and the longest that the window was
/// busy meanwhile.
void reportWait(const QString& name, const std::function<void()>& begin,
                const std::function<bool()>& holds)
{
    QElapsedTimer total;
    QElapsedTimer sinceTick;
    double longest = 0;
    const auto tick = [&] {
        longest = std::max(longest, milliseconds(sinceTick));
        sinceTick.start();
    };
    QTimer ticker;
    ticker.callOnTimeout(tick);
    ticker.start(1);
    total.start();
    sinceTick.start();
    begin();
    eventually(holds);
    tick();
    report(name, milliseconds(total), "ms");
    report("  longest stall", longest, "ms");
}

void measureHistory(const QString& size)
{
    WindowDriver app;
    runEventsFor(5000); // Until the store has been checked.
    const auto canOpen = [&] { return app.button("Open")->isEnabled(); };
    reportWait("History, " + size, [&] { app.choose("History"); }, canOpen);
    reportWait(
        "its totals", [] {},
        [&] { return app.window().findChild<QTreeWidget*>("totals")->topLevelItemCount() > 0; });
    reportWait(
        "its filter", [&] { app.window().findChild<QLineEdit*>("filter")->setText("3x3"); },
        canOpen);
}

} // namespace

void noughts::test::startOnce()
{
    Desktop desktop(Launch{});
    MainWindow& window = desktop.window();
    window.show();
    const auto say = [&](const QString& line) {
        window.grab();
        std::puts(qPrintable(line));
        std::fflush(stdout);
    };
    const Series& series = desktop.activities().play().series();
    eventually([&] { return series.round().contest.game.length() > 0; });
    say(textOf(window.board().model().board()));
    eventually([&] { return series.score().has_value(); });
    say(QString::number(series.score()->x + series.score()->o + series.score()->draws));
}

void noughts::test::benchStore()
{
    for (const int rounds : {100'000, 1'000'000}) {
        const Sandbox empty;
        fillStore(0);
        const Sandbox full;
        fillStore(rounds);

        StartUps without;
        StartUps with;
        for (int sample = 0; sample < 21; ++sample) {
            without.measure(empty, 0);
            with.measure(full, rounds);
        }
        const QString size = QLocale(QLocale::English).toString(rounds) + " rounds";
        report("start-up to the round, no history", median(without.toRound), "ms");
        report("  with " + size, median(with.toRound) / median(without.toRound), "ratio");
        report("start-up to the score, no history", median(without.toScore), "ms");
        report("  with " + size, median(with.toScore) / median(without.toScore), "ratio");
        measureHistory(size);
    }
}
