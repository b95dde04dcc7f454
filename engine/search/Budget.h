#pragma once

#include "engine/search/Limits.h"

#include <algorithm>
#include <stop_token>

namespace noughts {

/// Counts one search's work against its limits and its stop token.
class Budget {
public:
    static constexpr std::uint64_t anyNodes = UINT64_MAX / 2;

    Budget(const Limits& limits, std::stop_token stop);

    /// Counts nodes. False once the search must end.
    bool spend(std::uint64_t nodes = 1)
    {
        m_nodes += nodes;
        if (m_nodes >= m_nextCheck)
            check();
        return !m_exhausted;
    }
    /// Looks at the clock and the stop token now, for work that is slow between nodes.
    void check();

    bool isExhausted() const { return m_exhausted; }
    /// Whether the time was up, or a stop requested, at the last check. Someone is then waiting, so
    /// even work that counts no nodes should be left out.
    bool isOverdue() const { return m_overdue; }
    std::uint64_t nodes() const { return m_nodes; }

    std::uint64_t nodesLeft() const { return m_end.nodes - std::min(m_nodes, m_end.nodes); }

    /// A rough guess at the nodes still to come, by the time left too.
    std::uint64_t likelyNodes() const;
    int threads() const { return m_threads; }
    std::size_t memory() const { return m_memory; }
    bool usesBook() const { return m_usesBook; }

    /// Makes what is left of the time a guide, and this much from now the limit. It needs a time.
    void allowUpTo(std::chrono::milliseconds longest);
    /// Whether this share of the guide has passed. Never, before allowUpTo().
    bool isPastGuide(double share) const;

    /// The moves that minimax leaves out at its root.
    const std::vector<Cell>& excluded() const { return m_excluded; }
    void exclude(std::vector<Cell> moves) { m_excluded = std::move(moves); }
    bool excludes(Cell move) const { return std::ranges::count(m_excluded, move) > 0; }
    bool hasListener() const { return m_onReport != nullptr; }
    /// Tells the listener, if there is one. A stop that it asks for is seen at once.
    void report(const SearchReport& news);

    /// Runs `work` with a share (0 to 1) of what is left, and at most `nodes`.
    template <typename Work>
    auto within(double share, std::uint64_t nodes, const Work& work)
    {
        const End whole = narrow(share, nodes);
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            endAt(whole);
        } else {
            auto result = work();
            endAt(whole);
            return result;
        }
    }

private:
    struct End {
        std::optional<std::chrono::steady_clock::time_point> time;
        std::uint64_t nodes = 0;
    };

    struct Guide {
        std::chrono::steady_clock::time_point start;
        std::chrono::nanoseconds length{};
    };

    /// Returns the end as it was.
    End narrow(double share, std::uint64_t nodes);
    void endAt(const End& end);

    int m_threads;
    std::size_t m_memory;
    bool m_usesBook;
    Clock m_clock;
    std::function<void(std::uint64_t)> m_onProgress;
    std::function<void(const SearchReport&)> m_onReport;
    std::vector<Cell> m_excluded;
    std::stop_token m_stop;
    End m_end;
    std::optional<Guide> m_guide;
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextCheck = 0;
    bool m_exhausted = false;
    bool m_overdue = false;
};

} // namespace noughts
