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
    constexpr std::array<std::pair<Level, Level>, 7> steps{{{Level::Easy, Level::Random},
                                                            {Level::Medium, Level::Easy},
                                                            {Level::Hard, Level::Medium},
                                                            {Level::Best, Level::Hard},
                                                            {Level::Best, Level::Medium},
                                                            {Level::Best, Level::Easy},
                                                            {Level::Mcts, Level::Medium}}};
    for (const auto& [rules, games] : {std::pair{Rules(), 2000}, {Rules::gomoku(), 100}}) {
        for (const auto& [level, rival] : steps) {
            report(QString("%1, %2 against %3")
                       .arg(QString::fromStdString(rulesText(rules)),
                            QString::fromUtf8(levelName(level)),
                            QString::fromUtf8(levelName(rival))),
                   ladderScore(rules, level, rival, games), QString("% of %1 games").arg(games));
        }
    }
}

} // namespace noughts
