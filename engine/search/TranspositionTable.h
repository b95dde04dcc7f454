#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

namespace noughts {

/// Remembers what a search found, so that another order of the same moves need not find it again.
/// Threads share it without locks: an entry that two have written at once reads as missing.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

    struct Entry {
        std::int16_t score = 0;
        /// As the search numbers its moves, or -1.
        std::int16_t move = -1;
        /// In the unit that the search counts it in.
        std::int16_t depth = 0;
        Bound bound = Bound::None;
        std::uint8_t age = 0;
    };

    /// Begins a search. The table grows to this size if it is smaller, and is then empty.
    void prepare(std::size_t bytes);
    void clear() { m_slots = std::vector<Slot>(); }

    /// Its bound is None where there is no entry.
    Entry find(std::uint64_t key) const;
    void store(std::uint64_t key, Entry entry);
    /// Starts fetching what find() will read.
    void prefetch(std::uint64_t key) const;

private:
    struct Slot {
        std::atomic<std::uint64_t> keyXorData;
        std::atomic<std::uint64_t> data;
    };

    /// The first of a pair of slots: it keeps the deeper entry, and the second the newer.
    std::size_t pairOf(std::uint64_t key) const { return key & (m_slots.size() - 2); }

    std::vector<Slot> m_slots;
    std::uint8_t m_age = 0;
};

} // namespace noughts
