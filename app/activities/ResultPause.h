#pragma once

#include "engine/search/Limits.h"
#include "ui/MoveTiming.h"

namespace noughts {

/// The moment after a result in which a click or a key on the board was probably meant as a move,
/// and so must not take the result away.
class ResultPause {
public:
    explicit ResultPause(Clock clock) : m_clock(std::move(clock)) {}

    /// It lasts at least until the board has shown its last move. A result is expected if the user
    /// has just brought it about.
    void begin(const Board& board, bool wasExpected)
    {
        const std::chrono::milliseconds toReact(wasExpected ? 400 : 600);
        m_end = m_clock() + std::max(toReact, MoveTiming::of(board).whole());
    }
    bool isOver() const { return m_clock() >= m_end; }

private:
    Clock m_clock;
    std::chrono::steady_clock::time_point m_end;
};

} // namespace noughts
