#include "engine/search/minimax/TranspositionTable.h"

#include <algorithm>
#include <bit>

namespace noughts {

void TranspositionTable::reset(std::uint64_t positions)
{
    constexpr std::uint64_t mostEntries = 1 << 20;
    m_entries.assign(std::bit_ceil(std::min(positions, mostEntries)), {});
}

const TranspositionTable::Entry* TranspositionTable::find(std::uint64_t key) const
{
    const Entry& entry = m_entries[slotOf(key)];
    return entry.key == key && entry.bound != Bound::None ? &entry : nullptr;
}

} // namespace noughts
