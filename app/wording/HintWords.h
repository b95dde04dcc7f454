#pragma once

#include "engine/coach/Hint.h"

#include <QCoreApplication>

namespace noughts {

/// A hint as the window gives it, beside a board on which the move is ringed.
class HintWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::HintWords)

public:
    /// On a small board, an instruction such as "Block here" and one sentence that names no cell.
    struct Advice {
        QString title;
        QString reason;
    };

    static Advice advice(const Hint& hint, const Rules& rules);
    /// For someone who cannot see the ring, so it always names the move.
    static QString spoken(const Hint& hint, const Rules& rules);

private:
    static Advice ofSmallBoard(const Hint& hint, const Rules& rules);
    static Advice ofRegions(const Hint& hint, const Rules& rules);
    static Advice ofQuietMove(const Hint& hint, const Rules& rules);
    static QString playHere(const Rules& rules);
    static QString ofTrap(const Hint& hint, const Rules& rules);
    static QString ofWin(const Hint& hint, const Rules& rules);
    static QString ofLoss(const Hint& hint, const Rules& rules);
    static QString ofShapes(const Hint& hint, const Rules& rules);
};

} // namespace noughts
