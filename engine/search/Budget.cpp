#include "engine/search/Budget.h"

#include <algorithm>

namespace noughts {

Budget::Budget(const Limits& limits, std::stop_token stop)
    : m_threads(std::max(1, limits.threads)),
      m_memory(limits.memory),
      m_usesBook(limits.usesBook),
      m_clock(limits.clock),
      m_onProgress(limits.onProgress),
      m_onReport(limits.onReport),
      m_excluded(limits.excluded),
      m_stop(std::move(stop)),
      m_end{std::nullopt, std::min(limits.nodes.value_or(anyNodes), anyNodes)}
{
    if (limits.time)
        m_end.time = m_clock() + *limits.time;
}

void Budget::check()
{
    constexpr std::uint64_t nodesBetweenChecks = 64;
    if (m_onProgress)
        m_onProgress(m_nodes);
    m_nextCheck = std::min(m_nodes + nodesBetweenChecks, m_end.nodes);
    m_overdue = m_overdue || m_stop.stop_requested() || (m_end.time && m_clock() >= *m_end.time);
    m_exhausted = m_overdue || m_nodes >= m_end.nodes;
}

void Budget::report(const SearchReport& news)
{
    if (!hasListener())
        return;
    m_onReport(news);
    check();
}

std::uint64_t Budget::likelyNodes() const
{
    constexpr std::int64_t mostNodes = 1'000'000'000;
    const std::int64_t oneEachMicrosecond =
        m_end.time
            ? std::chrono::duration_cast<std::chrono::microseconds>(*m_end.time - m_clock()).count()
            : mostNodes;
    return std::min<std::uint64_t>(nodesLeft(),
                                   std::clamp<std::int64_t>(oneEachMicrosecond, 0, mostNodes));
}

void Budget::allowUpTo(std::chrono::milliseconds longest)
{
    const auto now = m_clock();
    m_guide = {now, *m_end.time - now};
    m_end.time = now + longest;
}

bool Budget::isPastGuide(double share) const
{
    return m_guide && m_clock() - m_guide->start >= share * m_guide->length;
}

Budget::End Budget::narrow(double share, std::uint64_t nodes)
{
    const End whole = m_end;
    const auto shareOfNodes = static_cast<std::uint64_t>(share * static_cast<double>(nodesLeft()));
    End part{whole.time, m_nodes + std::min(nodes, shareOfNodes)};
    if (part.time) {
        const auto now = m_clock();
        part.time =
            now + std::chrono::duration_cast<std::chrono::nanoseconds>(share * (*whole.time - now));
    }
    endAt(part);
    return whole;
}

void Budget::endAt(const End& end)
{
    m_end = end;
    m_overdue = false;
    check();
}

} // namespace noughts
