#include "engine/search/Budget.h"

#include <algorithm>

namespace noughts {

Budget::Budget(Limits limits, std::stop_token stop)
    : m_limits(std::move(limits)), m_stop(std::move(stop)), m_start(m_limits.clock())
{
}

void Budget::check()
{
    constexpr std::uint64_t nodesBetweenChecks = 64;
    const std::uint64_t nodeLimit = m_limits.nodes.value_or(UINT64_MAX);
    m_nextCheck = std::min(m_nodes + nodesBetweenChecks, nodeLimit);
    m_exhausted = m_exhausted || m_nodes >= nodeLimit || m_stop.stop_requested() ||
                  (m_limits.time && m_limits.clock() - m_start >= *m_limits.time);
}

} // namespace noughts
