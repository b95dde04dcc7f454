#include "app/cli/bench/Benchmarks.h"
#include "app/cli/bench/Games.h"
#include "app/cli/bench/SimulatedChild.h"
#include "app/cli/bench/Slips.h"
#include "engine/games/Games.h"
#include "engine/records/GameText.h"

namespace noughts {
namespace {

void reportChildGames(const BenchReport& report, const Rules& rules)
{
    constexpr int games = 2000;
    const QString unit = QString("% of %1 games").arg(games);
    SimulatedChild child({});
    std::vector levels(allLevels.begin(), allLevels.end());
    // On a larger board the higher steps take long, and the child has no chance against them.
    if (rules != Rules()) {
        levels = ladderFor(rules);
        levels.resize(std::min<std::size_t>(levels.size() - 1, 3));
    }
    for (const Level level : levels) {
        const GameShares shares =
            playGames(rules, child, *makeSearcher(level), games, Seating::AlwaysX);
        const QString name =
            QString("%1, child against %2, ")
                .arg(QString::fromStdString(rulesText(rules)), QString::fromUtf8(levelName(level)));
        report(name + "won", shares.won, unit);
        report(name + "drawn", shares.drawn, unit);
        report(name + "lost", shares.lost, unit);
    }
}

void reportSlips(const BenchReport& report)
{
    constexpr int moves = 1000;
    const QString unit = QString("% of %1 moves").arg(moves);
    const std::vector<Board> unbroken = openThrees(ThreeKind::Unbroken, moves);
    const std::vector<Board> broken = openThrees(ThreeKind::Broken, moves);
    for (const Level level : {Level::Beginner, Level::Learner, Level::Easy, Level::Novice,
                              Level::Medium, Level::Hard, Level::Expert, Level::Master}) {
        const auto player = makeSearcher(level);
        const QString name = QString("15x15:5, %1 ").arg(QString::fromUtf8(levelName(level)));
        report(name + "stops an unbroken three", stoppedPercent(*player, unbroken), unit);
        report(name + "stops a broken three", stoppedPercent(*player, broken), unit);
        report(name + "opens in the middle", middleOpeningPercent(*player, Rules::gomoku(), moves),
               unit);
        report(name + "replies nearby", nearReplyPercent(*player, Rules::gomoku(), moves), unit);
    }
}

} // namespace

void benchChild(const BenchReport& report, const std::optional<Rules>& only)
{
    reportChildGames(report, only.value_or(Rules()));
    if (only)
        return;
    for (const Referee* game : allGames()) {
        if (game->traits().layout != Layout::Grid)
            reportChildGames(report, Rules::usual(*game));
    }
    reportSlips(report);
}

} // namespace noughts
