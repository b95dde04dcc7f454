#pragma once

#include "engine/search/Level.h"

#include <QCoreApplication>

namespace noughts {

/// What the computer's levels are like, for someone who is choosing one.
class LevelWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::LevelWords)

public:
    /// A line for a menu. It must be true in every game, and misère has nothing to block.
    static QString description(Level level);
    /// Under the level's name on its card.
    static QString note(Level level, const Rules& rules);
};

} // namespace noughts
