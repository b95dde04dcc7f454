#include "app/cli/bench/Benchmarks.h"
#include "engine/records/GameText.h"
#include "engine/search/Level.h"

namespace noughts {
namespace {

/// The percentage of the points that `level` takes, with sides alternating.
double ladderScore(const Rules& rules, Level level, Level rival, int games)
{
    const std::array levels{level, rival};
    const std::array searchers{makeSearcher(level), makeSearcher(rival)};
    Rng random(1);
    double points = 0;
    for (int game = 0; game < games; ++game) {
        Board board(rules);
        while (!board.isOver()) {
            const int seat = (board.ply() + game) % 2;
            const Limits limits{.nodes = levels.at(seat) == Level::Mcts ? 2'000 : 100'000};
            std::ignore = board.play(searchers.at(seat)->search(board, limits, random, {}).move);
        }
        const Mark winner = winnerOf(board.outcome().result);
        points += winner == Mark::None ? 0.5 : static_cast<double>(winner == moverAfter(game));
    }
    return 100 * points / games;
}

} // namespace

void benchLadder(const BenchReport& report)
{
    for (const Rules& rules : {Rules(), Rules::gomoku()}) {
        for (const Level level : std::span(allLevels).subspan(1)) {
            const Level rival =
                level == Level::Mcts ? Level::Medium : allLevels.at(static_cast<int>(level) - 1);
            const int gomokuGames = level >= Level::Champion ? 40 : 200;
            const int games = rules == Rules() ? 1000 : gomokuGames;
            report(QString("%1, %2 against %3")
                       .arg(QString::fromStdString(rulesText(rules)),
                            QString::fromUtf8(levelName(level)),
                            QString::fromUtf8(levelName(rival))),
                   ladderScore(rules, level, rival, games), QString("% of %1 games").arg(games));
        }
    }
}

} // namespace noughts
