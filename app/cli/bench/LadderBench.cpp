#include "app/cli/bench/Benchmarks.h"
#include "app/cli/bench/Games.h"
#include "engine/games/Games.h"
#include "engine/records/GameText.h"
#include "engine/search/Level.h"

namespace noughts {
namespace {

/// A level and its rival.
using LevelPair = std::pair<Level, Level>;

/// The board's own steps and, on the two main boards, every other level too.
std::vector<LevelPair> pairsToPlay(const Rules& rules)
{
    std::vector<LevelPair> pairs;
    const auto addSteps = [&](std::span<const Level> levels) {
        for (std::size_t step = 1; step < levels.size(); ++step) {
            const Level level = levels[step];
            const LevelPair pair{level, level == Level::Mcts ? Level::Medium : levels[step - 1]};
            if (std::ranges::find(pairs, pair) == pairs.end())
                pairs.push_back(pair);
        }
    };
    addSteps(ladderFor(rules));
    if (rules == Rules() || rules == Rules::gomoku())
        addSteps(allLevels);
    return pairs;
}

int gamesToPlay(const Rules& rules, Level level)
{
    if (rules.cellCount() == Rules().cellCount())
        return 1000;
    const int games =
        level == Level::Champion || level == Level::Best || level == Level::Mcts ? 40 : 200;
    // These games have few moves to choose from, and so are quick.
    return rules.traits().layout == Layout::Grid ? games : 5 * games;
}

std::vector<Rules> boardsWithLadders()
{
    std::vector<Rules> boards{Rules(), Rules(4, 4, 4), Rules(6, 6, 4), Rules::gomoku()};
    for (const Referee* game : allGames()) {
        if (const Rules rules = Rules::usual(*game);
            rules.cellCount() < Rules::gomoku().cellCount())
            boards.push_back(rules);
    }
    return boards;
}

} // namespace

void benchLadder(const BenchReport& report, const std::optional<Rules>& only)
{
    for (const Rules& rules : only ? std::vector{*only} : boardsWithLadders()) {
        for (const auto& [level, rival] : pairsToPlay(rules)) {
            const int games = gamesToPlay(rules, level);
            report(QString("%1, %2 against %3")
                       .arg(QString::fromStdString(rulesText(rules)),
                            QString::fromUtf8(levelName(level)),
                            QString::fromUtf8(levelName(rival))),
                   pointsAgainst(rules, level, rival, games), QString("% of %1 games").arg(games));
        }
    }
}

} // namespace noughts
