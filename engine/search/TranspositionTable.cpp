#include "engine/search/TranspositionTable.h"

#include <algorithm>
#include <bit>
#include <hwy/cache_control.h>

namespace noughts {

void TranspositionTable::prepare(std::size_t bytes)
{
    ++m_age;
    if (const std::size_t count = std::bit_floor(std::max<std::size_t>(bytes / sizeof(Slot), 2));
        count > m_slots.size()) {
        clear();
        m_slots = std::vector<Slot>(count);
    }
}

TranspositionTable::Entry TranspositionTable::find(std::uint64_t key) const
{
    for (const std::size_t index : {pairOf(key), pairOf(key) + 1}) {
        const std::uint64_t data = m_slots[index].data.load(std::memory_order_relaxed);
        if ((m_slots[index].keyXorData.load(std::memory_order_relaxed) ^ data) == key && data != 0)
            return std::bit_cast<Entry>(data);
    }
    return {};
}

void TranspositionTable::store(std::uint64_t key, Entry entry)
{
    // A newer entry for the same position is worth this much depth.
    constexpr int depthOfFreshness = 24;
    entry.age = m_age;
    const std::uint64_t held = m_slots[pairOf(key)].data.load(std::memory_order_relaxed);
    const auto first = std::bit_cast<Entry>(held);
    const bool isSame =
        (m_slots[pairOf(key)].keyXorData.load(std::memory_order_relaxed) ^ held) == key;
    const bool keepsFirst =
        first.age == m_age && first.depth > entry.depth + (isSame ? depthOfFreshness : 0);
    Slot& slot = m_slots[pairOf(key) + static_cast<int>(keepsFirst)];
    const auto data = std::bit_cast<std::uint64_t>(entry);
    slot.data.store(data, std::memory_order_relaxed);
    slot.keyXorData.store(key ^ data, std::memory_order_relaxed);
}

void TranspositionTable::prefetch(std::uint64_t key) const
{
    hwy::Prefetch(&m_slots[pairOf(key)]);
}

} // namespace noughts
