#pragma once

#include <algorithm>
#include <optional>

// An exact score is for the side to move: 0 for a draw, and for a win the number of moves that the
// winner would still have had on the board, its last included. So a quicker win scores more, and a
// score holds for a position however it came about.

namespace noughts::gravity {

/// For a win by a move that is made with this many cells free.
constexpr int winWith(int freeCount)
{
    return freeCount > 0 ? (freeCount + 1) / 2 : 0;
}

/// Until the end of the game, from a position with this score and this many cells free.
constexpr int pliesOf(int score, int freeCount)
{
    if (score == 0)
        return freeCount;
    return score > 0 ? 2 * (winWith(freeCount) - score) + 1
                     : 2 * (winWith(freeCount - 1) + score) + 2;
}

/// What is proved of a score. Both ends are included.
struct Bounds {
    static constexpr int widest = 500;

    int lower = -widest;
    int upper = widest;

    bool isExact() const { return lower == upper; }
    /// Whether they tell a win, a draw and a loss apart.
    bool hasValue() const { return lower > 0 || upper < 0 || isExact(); }
    /// The same, for the other side.
    Bounds operator-() const { return {-upper, -lower}; }

    void narrow(const Bounds& other)
    {
        lower = std::max(lower, other.lower);
        upper = std::min(upper, other.upper);
    }

    /// The bound that tells whether the score reaches a target, if either does.
    std::optional<int> answerTo(int target) const
    {
        if (lower >= target)
            return lower;
        return upper < target ? std::optional(upper) : std::nullopt;
    }
};

} // namespace noughts::gravity
