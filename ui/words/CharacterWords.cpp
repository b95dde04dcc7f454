#include "ui/words/CharacterWords.h"

namespace noughts {

QString CharacterWords::name(Level level)
{
    switch (level) {
    case Level::Beginner:
        return tr("Chick");
    case Level::Learner:
        return tr("Rabbit");
    case Level::Novice:
        return tr("Frog");
    case Level::Medium:
        return tr("Fox");
    case Level::Hard:
        return tr("Owl");
    case Level::Expert:
        return tr("Bear");
    case Level::Master:
        return tr("Tiger");
    case Level::Champion:
        return tr("Dragon");
    case Level::Best:
        return tr("Robot");
    case Level::Random:
    case Level::Easy:
    case Level::Mcts:
        break;
    }
    return {};
}

} // namespace noughts
