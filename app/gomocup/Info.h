#pragma once

#include "engine/game/Rules.h"
#include "engine/records/Scanner.h"
#include "engine/search/Limits.h"

#include <map>

namespace noughts {

/// What the manager has said with INFO, and the rules and limits that follow from it.
class Info {
public:
    static constexpr int mostThreads = 64;
    /// The most memory that a search takes is 2 to this power, in bytes.
    static constexpr int mostMemoryBits = 30;

    /// Takes a key and its value, and ignores what it cannot use.
    void read(Scanner text);
    /// From now on, rules have Yixin's numbers too.
    void noteYixin() { m_isYixin = true; }
    void restartClock() { m_timeUsed = {}; }
    /// Counts a move against the match's time, until the manager next says what is left.
    void spend(std::chrono::milliseconds time);

    bool isYixin() const { return m_isYixin; }
    bool isRenju() const;
    /// Whether Yixin-Board wants the figures that it draws on the board.
    bool wantsDetail() const { return m_isYixin && value("show_detail", 0) >= 2; }
    /// Throws BadCommand.
    Rules rules(const Rules& size) const;
    /// For the next move.
    Limits limits() const;
    int maxDepth() const;

private:
    std::int64_t value(const std::string& key, std::int64_t usual) const;
    std::int64_t leftOfMatch() const;
    std::int64_t increment() const;

    std::map<std::string, std::int64_t> m_values;
    std::chrono::milliseconds m_timeUsed{0};
    bool m_isYixin = false;
};

} // namespace noughts
