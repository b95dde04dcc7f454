#pragma once

#include "engine/search/Limits.h"

#include <stop_token>

namespace noughts {

/// Counts one search's work against its limits and its stop token.
class Budget {
public:
    Budget(Limits limits, std::stop_token stop);

    /// Counts one node. False once the search must end.
    bool spend()
    {
        if (++m_nodes >= m_nextCheck)
            check();
        return !m_exhausted;
    }
    /// Looks at the clock and the stop token now, for work that is slow between nodes.
    void check();

    bool isExhausted() const { return m_exhausted; }
    std::uint64_t nodes() const { return m_nodes; }

private:
    Limits m_limits;
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_start;
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextCheck = 0;
    bool m_exhausted = false;
};

} // namespace noughts
