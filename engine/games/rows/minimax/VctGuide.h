#pragma once

#include "engine/games/rows/minimax/Continuations.h"

namespace noughts {

/// Guesses how much work each move leaves in a VctSearch, from its shapes and from what has worked
/// elsewhere. Guesses are logarithms to base 2, and change only the speed of a proof.
class VctGuide {
public:
    /// The board must outlive it.
    explicit VctGuide(const PatternBoard& board) : m_board(board) {}

    /// How much harder a win by this threat looks than one by the best of threats. Above 0.
    float ofAttack(Spot move) const;
    /// What the defender's fours add to any attack: each may be played at any point.
    float ofCounterplay() const;
    /// The work of winning against this defence.
    float ofDefence(Spot move) const;

    /// The side to move has been proved to win by this move.
    void noteWin(Spot move);
    /// It has no VCT against it after this move.
    void noteEscape(Spot move);

private:
    const PatternBoard& m_board;
    Continuations m_wins;
    /// By side and spot.
    std::array<std::array<bool, spotCount>, 2> m_escapes{};
};

} // namespace noughts
