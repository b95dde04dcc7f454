#pragma once

#include "engine/coach/Continuation.h"

#include <QCoreApplication>

namespace noughts {

/// Threats and wins: in the players' words for five in a row, and in a child's for other lengths.
class ShapeWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::ShapeWords)

public:
    /// "an open three", as the object of a sentence. It must have a kind.
    static QString name(const Formation& formation, const Rules& rules);
    /// "a win by fours (VCF)", likewise.
    static QString name(WinKind kind, const Rules& rules);
    /// A sentence that says what the players' name stands for. Empty where it needs none.
    static QString meaning(Formation::Kind kind);
    static QString meaning(WinKind kind);
    /// What a move blocks and threatens, in whole sentences. Empty if neither.
    static QString effect(const MoveFacts& facts, const Rules& rules);
    /// The part of that which speaks of cells that the move opens or prepares. Often empty.
    static QString consequence(const MoveFacts& facts);

    // The rest is for beside a board that shows the move. On a small one it names no cell.

    static QString shownEffect(const MoveFacts& facts, const Rules& rules);
    /// Who plays what, and its effect.
    static QString caption(const MoveFacts& facts, const Rules& rules);
    /// The same for the reply to a try, which the board shows with the number 1.
    static QString answer(const MoveFacts& facts, const Rules& rules);
    /// Names that reply for a screen reader, where the answer does not.
    static QString spokenAnswer(const MoveFacts& facts, const Rules& rules);

private:
    static QString playersName(Formation::Kind kind);
    static QString namedAnswer(const MoveFacts& facts, const Rules& rules);
    static QString plainName(Formation::Kind kind);
};

} // namespace noughts
