#pragma once

#include "engine/search/Level.h"

#include <QCoreApplication>

namespace noughts {

/// The characters that stand for the steps of the ladder. Each is the same level in every game.
class CharacterWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::CharacterWords)

public:
    /// Empty for a level that is on no ladder.
    static QString name(Level level);
    static bool exists(Level level) { return !name(level).isEmpty(); }
};

} // namespace noughts
