#pragma once

#include "engine/coach/Review.h"

#include <QCoreApplication>

namespace noughts {

/// A review's lessons as the window gives them, with the answer apart from the question. On a small
/// board they name no cells. `board` is always the position in which the move was made.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::LessonWords)

public:
    /// How a comment gives the better move.
    enum class Answer {
        Hidden,
        /// The board points at it.
        Shown,
        /// The comment is read by itself, so it names cells on any board.
        Written,
    };

    /// All that is said of the move that was made on this board, which must have a remark.
    static QString comment(const Review& review, const Board& board, Answer form);

    /// What a slip cost, and why. It does not say what was better.
    static QString slip(const ReviewedMove& move, const Board& board);
    /// What was better, which the board rings, or else that the game was lost already.
    static QString answer(const ReviewedMove& move, const Board& board);
    /// Names the ringed move for a screen reader, where the answer does not.
    static QString spokenAnswer(const ReviewedMove& move, const Board& board);
    static QString praise(const ReviewedMove& move, const Board& board);

private:
    static QString cost(const ReviewedMove& move, const MoveFacts& facts, const Rules& rules);
    static QString cause(const ReviewedMove& move, const MoveFacts& facts, const Board& board);
};

} // namespace noughts
