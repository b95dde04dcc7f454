#include "engine/games/rows/solver/ProofTable.h"

#include <algorithm>
#include <utility>

namespace noughts {

Proof ProofTable::find(std::uint64_t key) const
{
    for (std::size_t slot = bucketOf(key); slot < bucketOf(key) + bucketSize; ++slot) {
        if (m_entries[slot].key == key)
            return m_entries[slot].proof;
    }
    return {};
}

void ProofTable::store(std::uint64_t key, const Proof& proof)
{
    if (m_used > m_entries.size() / 2 && 2 * m_entries.size() * sizeof(Entry) <= m_mostBytes) {
        for (const Entry& entry :
             std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size()))) {
            if (entry.proof.work > 0)
                place(entry);
        }
    }
    m_used += static_cast<int>(place({key, proof}));
}

/// True if it took an empty slot.
bool ProofTable::place(const Entry& entry)
{
    Entry* bucket = &m_entries[bucketOf(entry.key)];
    Entry* slot =
        std::ranges::min_element(bucket, bucket + bucketSize, {}, [&](const Entry& other) {
            return other.key == entry.key ? -1 : std::int64_t{other.proof.work};
        });
    return std::exchange(*slot, entry).proof.work == 0;
}

} // namespace noughts
