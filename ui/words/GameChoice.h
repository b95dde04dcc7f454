#pragma once

#include "engine/game/Board.h"
#include "engine/game/Terms.h"

#include <QCoreApplication>

namespace noughts {

/// A game as the New Game sheet offers it.
struct GameChoice {
    Q_DECLARE_TR_FUNCTIONS(noughts::GameChoice)

public:
    /// The games that everyone is shown, from tic-tac-toe to gomoku.
    static QList<GameChoice> featured();
    static QList<GameChoice> ofClubs();
    static QList<GameChoice> otherBoards();
    /// One of those, or else one that is made up for these terms, with an empty board.
    static GameChoice of(const Rules& rules, OpeningRule opening = OpeningRule::None);

    Board picture() const;
    bool isFor(const Terms& terms) const
    {
        return terms.rules == rules && terms.opening == opening;
    }

    QString name;
    QString caption;
    Rules rules;
    /// As game text. It may be a corner of the real board.
    const char* pictureText = "";
    OpeningRule opening = OpeningRule::None;
};

} // namespace noughts
