#pragma once

#include "engine/coach/Review.h"
#include "engine/search/patterns/PatternBoard.h"

namespace noughts {

/// Grades the moves of games under one set of rules, and names their faults.
class Grader {
public:
    /// In Assessment::lead(). From a level game, it is the fall from 50% to 30%.
    static constexpr double costOfMistake = 0.85;

    explicit Grader(const Rules& rules) : m_patterns(rules) {}

    /// The figures of a move, with nothing said against it.
    static ReviewedMove unjudged(Cell move, const Assessment& before, const Assessment& reply);
    /// `reply` is of the position after the move. With `isStrict`, any move but the best is a
    /// mistake, unless the game was lost already.
    ReviewedMove grade(const Board& board, Cell move, const Assessment& before,
                       const Assessment& reply, bool isStrict = false);

private:
    /// Whether it leaves a four or a fork standing that could have been stopped.
    bool ignoresThreat(const Board& board, const ReviewedMove& move);

    PatternBoard m_patterns;
};

} // namespace noughts
