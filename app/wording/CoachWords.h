#pragma once

#include "engine/coach/Analysis.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Puzzle.h"

#include <QCoreApplication>

namespace noughts {

/// Hints, values and the tasks of puzzles, in words.
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::CoachWords)

public:
    static QString reason(const Hint& hint, const Rules& rules);
    /// The same, followed by what each of the players' terms in it means.
    static QString explainedReason(const Hint& hint, const Rules& rules);
    /// The reason for a move of which nothing more can be said than what lines it lies on.
    static QString ofOpenLines(const Hint& hint);
    /// "Win in 3", "Draw", or "About 54%" for an estimate.
    static QString value(const MoveValue& move);
    /// The same for a small cell: "W3", "D", "54".
    static QString shortValue(const MoveValue& move);
    /// What the values on this board mean, in one line.
    static QString valuesKey(const Board& board);
    static QString task(const Board& board, int plies);
    static QString task(const Puzzle& puzzle);
    static QString theme(Puzzle::Theme theme, const Rules& rules);
    static QString noPuzzle(const Rules& rules);

private:
    static QString ofMove(const Hint& hint, const Rules& rules);
    /// Empty where the reason says too little, or the players have better words.
    static QString plainReason(const Hint& hint, const Rules& rules);
    static QString ofWin(const Hint& hint, const Rules& rules);
    static QString ofLoss(const Hint& hint, const Rules& rules);
    static QString ofShapes(const Hint& hint, const Rules& rules);
    static QString ofOpenTwos(const Formation& made);
};

} // namespace noughts
