#pragma once

#include <cstdint>
#include <vector>

namespace noughts {

/// Remembers what a search found, so that another order of the same moves need not find it again.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

    struct Entry {
        std::uint64_t key = 0;
        int score = 0;
        std::int16_t move = -1;
        std::uint8_t depth = 0;
        Bound bound = Bound::None;
    };

    /// Empties the table, and sizes it for about this many positions, up to 16 MiB.
    void reset(std::uint64_t positions);
    const Entry* find(std::uint64_t key) const;
    void store(const Entry& entry) { m_entries[slotOf(entry.key)] = entry; }

private:
    std::size_t slotOf(std::uint64_t key) const { return key & (m_entries.size() - 1); }

    std::vector<Entry> m_entries;
};

} // namespace noughts
