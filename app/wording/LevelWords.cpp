#include "app/wording/LevelWords.h"

#include "engine/search/Level.h"

namespace noughts {

QString LevelWords::description(Level level)
{
    switch (level) {
    case Level::Random:
        return tr("plays at random");
    case Level::Beginner:
        return tr("a young child can beat it");
    case Level::Learner:
        return tr("sees most dangers, but has no plan");
    case Level::Easy:
        return tr("not the easiest: it never overlooks a win or a loss on the spot");
    case Level::Novice:
        return tr("sees a loss on the spot, but falls for traps");
    case Level::Medium:
        return tr("looks a little ahead, and sometimes slips");
    case Level::Hard:
        return tr("looks a little ahead, and seldom slips");
    case Level::Expert:
        return tr("plans a few moves ahead");
    case Level::Master:
        return tr("plans further, and hardly ever slips");
    case Level::Champion:
        return tr("plans far ahead, and is never careless");
    case Level::Best:
        return tr("plays as well as it can");
    case Level::Mcts:
        break;
    }
    return tr("tries out games at random");
}

QString LevelWords::note(Level level, const Rules& rules)
{
    if (level == Level::Beginner)
        return tr("Computer, easy to beat");
    const std::vector<Level> ladder = ladderFor(rules);
    const auto step = std::ranges::find(ladder, level);
    if (step == ladder.end())
        return tr("Computer");
    return tr("Computer, step %1 of %2").arg(step - ladder.begin() + 1).arg(ladder.size());
}

} // namespace noughts
