// Measures how long a collection takes to index and to answer, at two sizes.

#include "app/collection/Collection.h"
#include "engine/records/Sgf.h"
#include "tests/bench/Bench.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"

#include <ctime>

using namespace noughts;
using namespace noughts::test;

namespace {

struct Cost {
    double wall = 0;
    double processor = 0;
};

Cost costOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    work();
    return {milliseconds(timer),
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
}

/// Renju of up to 80 moves that spread out from the centre, so that the openings are shared. One
/// player has a colour in a third of the games.
Record spreadingGame(int number, Rng& random)
{
    static const Game start = gameOf("15x15:5:renju h8");
    Record record{start};
    Game& game = record.game;
    for (const int length = 30 + randomBelow(51, random);
         game.length() < length && !game.board().isOver();) {
        const int reach = std::min(7, 1 + (game.length() / 4));
        const auto within = [&] { return 7 - reach + randomBelow((2 * reach) + 1, random); };
        std::ignore = game.play({within(), within()});
    }
    record.xName = "Player " + std::to_string(number % 3 == 0 ? 0 : randomBelow(5000, random));
    record.oName = "Player " + std::to_string(randomBelow(5000, random));
    if (!game.board().isOver())
        record.declared = Ending::unstated(static_cast<Result>(1 + randomBelow(3, random)));
    return record;
}

void measureCollection(int count)
{
    const Sandbox sandbox;
    const QString name = QString("%1 games, ").arg(count);
    Rng random(1);
    std::vector<Game> samples;
    QFile file(sandbox.path("games.sgf"));
    std::ignore = file.open(QIODevice::WriteOnly);
    for (int number = 0; number < count; ++number) {
        const Record record = spreadingGame(number, random);
        file.write(QByteArray::fromStdString(writeSgf(record)));
        if (samples.size() < 10)
            samples.push_back(record.game);
    }
    file.close();

    const Collection collection;
    const Cost indexing = costOf([&] { collection.add({file.fileName()}); });
    report(name + "indexing", indexing.wall, "ms");
    report(name + "indexing, processor", indexing.processor, "ms");
    if (QFile status("/proc/self/status"); status.open(QIODevice::ReadOnly))
        report(name + "peak memory",
               QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024,
               "MiB");
    report(name + "index",
           static_cast<double>(QFileInfo(collection.indexPath()).size()) / (1 << 20), "MiB");

    std::vector<double> wall;
    std::vector<double> processor;
    for (Game& game : samples) {
        for (const int ply : {0, 1, 2, 3, 5, 10, 30}) {
            game.seek(ply);
            for (const explorer::Filter& filter : {explorer::Filter{}, {"Player 0", Mark::X}}) {
                const Cost answer = costOf([&] { collection.explore(game.board(), filter, 20); });
                wall.push_back(answer.wall);
                processor.push_back(answer.processor);
            }
        }
    }
    report(name + "median answer", median(wall), "ms");
    report(name + "longest answer", std::ranges::max(wall), "ms");
    report(name + "median answer, processor", median(processor), "ms");
    report(name + "longest answer, processor", std::ranges::max(processor), "ms");
}

} // namespace

void noughts::test::benchExplorer()
{
    for (const int games : {15'000, 150'000})
        measureCollection(games);
}
