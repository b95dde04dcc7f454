#pragma once

#include "engine/coach/Review.h"
#include "ui/words/SideWords.h"

#include <QCoreApplication>

namespace noughts {

/// A review's findings in words. `board` is always the position in which the move was made.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::ReviewWords)

public:
    /// What a review calls the players. "You" and the like are no names, nor is one that both have.
    static SideWords::Names namesFor(const QString& xName, const QString& oName);

    /// The finding and then the remedy.
    static QString slip(const ReviewedMove& move, const Board& board);
    /// What a slip cost, and then its cause.
    static QString finding(const ReviewedMove& move, const Board& board);
    /// It names a cell only where marks fall or there are small boards. It may be empty.
    static QString cause(const ReviewedMove& move, const Board& board);
    /// What was better, or that the game was lost already.
    static QString remedy(const ReviewedMove& move, const Board& board);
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
};

} // namespace noughts
