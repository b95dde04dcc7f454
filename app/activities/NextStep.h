#pragma once

#include "app/session/Round.h"
#include "app/storage/StarQueries.h"

#include <QCoreApplication>

namespace noughts {

/// What is offered after a round: a word on the stars, and perhaps another opponent or game.
struct NextStep {
    Q_DECLARE_TR_FUNCTIONS(noughts::NextStep)

public:
    /// How things stand with the round counted in.
    struct Standing {
        std::optional<StarCounts> stars;
        bool hasNewStar = false;
        Streak streak;
        int drawsInARow = 0;
    };

    /// For a finished round that counts. `terms` are those of the next one.
    static NextStep after(const Round& round, const Terms& terms, const Standing& standing);

    QString text{};
    /// Empty where there is only the text.
    QString button{};
    Rules rules{};
    /// None where two people play.
    std::optional<Level> level{};
    /// It is wanted more than another round against the same opponent.
    bool isMain = false;

private:
    static NextStep afterStar(Level level, const Terms& terms, const Standing& standing);
    static NextStep toLevel(const QString& text, Level level, const Terms& terms);
    static NextStep toAnotherGame(const QString& text, const Rules& rules, bool isAgainstComputer);
};

} // namespace noughts
