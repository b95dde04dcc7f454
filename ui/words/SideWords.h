#pragma once

#include "engine/game/Mark.h"
#include "engine/game/Rules.h"

#include <QCoreApplication>

#include <array>

namespace noughts {

/// What the two sides are called: Black and White where there are stones, and else X and O.
class SideWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::SideWords)

public:
    /// The players of X and of O. Either may be empty.
    using Names = std::array<QString, 2>;

    /// While it lives, its thread calls a side by its player's name, where there is one.
    class Named {
    public:
        explicit Named(Names names);
        ~Named();
        Q_DISABLE_COPY_MOVE(Named)

    private:
        Names m_before;
    };

    static QString name(Mark side, const Rules& rules);
    /// For a game that never has stones.
    static QString name(Mark side);
    static QString letter(Mark side);
    /// For the heading of a list that may hold games of both kinds.
    static QString inAnyGame(Mark side);
    /// "an X" or "a black stone", as the object of a sentence.
    static QString piece(Mark side, const Rules& rules);

private:
    static QString colour(Mark side);
};

} // namespace noughts
