#pragma once

#include "engine/game/Mark.h"
#include "engine/game/Rules.h"

#include <QCoreApplication>

namespace noughts {

/// What the two sides are called: Black and White where there are stones, and else X and O.
class SideWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::SideWords)

public:
    static QString name(Mark side, const Rules& rules);
    /// For a game that never has stones.
    static QString letter(Mark side);
    /// For the heading of a list that may hold games of both kinds.
    static QString inAnyGame(Mark side);
    /// "an X" or "a black stone", as the object of a sentence.
    static QString piece(Mark side, const Rules& rules);

private:
    static QString colour(Mark side);
};

} // namespace noughts
