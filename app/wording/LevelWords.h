#pragma once

#include "engine/game/Terms.h"
#include "engine/search/Level.h"

#include <QCoreApplication>

namespace noughts {

/// What the computer's levels are like, for someone who is choosing one.
class LevelWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::LevelWords)

public:
    /// A sentence that is true in every game, and says nothing of whoever loses to it.
    static QString description(Level level, const Terms& terms);
    /// "rated 1390" under club rules, and otherwise empty.
    static QString rating(Level level, const Terms& terms);
    /// Under the level's name on its card.
    static QString note(Level level, const Terms& terms);

private:
    /// %1 is the name.
    static QString descriptionPattern(Level level);
};

} // namespace noughts
