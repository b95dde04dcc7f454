#pragma once

#include "engine/coach/Review.h"

#include <QCoreApplication>

namespace noughts {

/// A review's findings in words. `board` is always the position in which the move was made.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::ReviewWords)

public:
    /// What a slip cost, why, and what was better. `weight` may say how much it mattered.
    static QString slip(const ReviewedMove& move, const Board& board, const QString& weight = {});
    static QString praise(const ReviewedMove& move, const Board& board);
    /// How the game was lost, where that was not by one move. Empty otherwise.
    static QString slide(const Review& review, const Rules& rules);
    /// Empty unless a side was lost when the opening ended, or in the set-up.
    static QString lostStart(const Review& review, const Rules& rules);
    /// Empty if there was time for every move.
    static QString unchecked(const Review& review);
    /// For a game in which no move could be bettered. Empty where some were not checked.
    static QString noSlips(const Review& review, const Rules& rules);
    /// "??", "?", "!" or nothing.
    static QString remark(const ReviewedMove& move);
    /// A few words for a kind of mistake, such as "Ignoring a three".
    static QString fault(ReviewedMove::Fault fault, const Rules& rules);

private:
    static QString cost(const ReviewedMove& move);
    static QString cause(const ReviewedMove& move, const Board& board);
    static QString remedy(const ReviewedMove& move, const Board& board);
};

} // namespace noughts
