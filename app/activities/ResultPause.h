#pragma once

#include "engine/search/Limits.h"
#include "ui/MoveTiming.h"

namespace noughts {

/// The moment after a result in which a click or a key on the board was probably meant as a move,
/// and so must not take the result away.
class ResultPause {
public:
    explicit ResultPause(Clock clock) : m_clock(std::move(clock)) {}

    /// It lasts well after the board has shown its last move. A result is expected if the user has
    /// just brought it about.
    void begin(const Board& board, bool wasExpected, std::chrono::milliseconds extra = {})
    {
        const std::chrono::milliseconds toTakeItIn(wasExpected ? 500 : 1300);
        m_end = m_clock() + MoveTiming::of(board).whole() + toTakeItIn + extra;
    }

    /// Whether a click now is meant. One that is not draws the pause out, since whoever keeps on
    /// clicking has not yet noticed.
    bool admitsClick()
    {
        const auto now = m_clock();
        if (now >= m_end)
            return true;
        m_end = std::max(m_end, now + std::chrono::milliseconds(700));
        return false;
    }

private:
    Clock m_clock;
    std::chrono::steady_clock::time_point m_end;
};

} // namespace noughts
