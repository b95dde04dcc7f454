#include "engine/games/gravity/solver/BoundTable.h"

#include <algorithm>
#include <bit>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace noughts::gravity {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;
constexpr std::size_t firstBuckets = 1024;

} // namespace

BoundTable::BoundTable(std::size_t bytes)
    : m_mostBuckets(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1))),
      // The system gives a page only when it is first written.
      m_buckets(static_cast<Bucket*>(operator new(m_mostBuckets * sizeof(Bucket),
                                                  std::align_val_t{hugePage}))),
      m_mask(std::min(firstBuckets, m_mostBuckets) - 1)
{
    std::fill_n(m_buckets.get(), m_mask + 1, Bucket{});
#ifdef __linux__
    // Nearly every look-up would otherwise miss the processor's cache of addresses too.
    madvise(m_buckets.get(), m_mostBuckets * sizeof(Bucket), MADV_HUGEPAGE);
#endif
}

void BoundTable::Release::operator()(Bucket* buckets) const
{
    operator delete(buckets, std::align_val_t{hugePage});
}

void BoundTable::store(std::uint64_t key, int score, bool isAtLeast, std::uint64_t nodes)
{
    constexpr Entry mostWork = (1 << (keyShift - workShift)) - 1;
    if (m_added > 2 * m_mask && m_mask + 1 < m_mostBuckets)
        grow();
    Bucket& bucket = m_buckets[key & m_mask];
    Entry work = std::min<Entry>(std::bit_width(nodes), mostWork);
    Entry kind = isAtLeast ? isLower : isUpper;
    Entry* slot = bucket.data();
    for (Entry& entry : bucket) {
        if (isOf(entry, key)) {
            slot = &entry;
            work = std::max(work, entry >> workShift & mostWork);
            kind |= scoreOf(entry) == score ? entry & (isLower | isUpper) : 0;
            break;
        }
        slot = (entry & dataMask) < (*slot & dataMask) ? &entry : slot;
    }
    m_added += static_cast<std::size_t>(!isOf(*slot, key));
    *slot = (key & ~dataMask) | work << workShift |
            static_cast<Entry>(score + Bounds::widest) << scoreShift | kind;
}

void BoundTable::grow()
{
    const std::size_t count = m_mask + 1;
    // An entry of a small table does not tell where it belongs in a larger one.
    if (count <= dataMask) {
        m_mask = std::min<std::size_t>(dataMask, m_mostBuckets - 1);
        std::fill_n(m_buckets.get(), m_mask + 1, Bucket{});
        m_added = 0;
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        Bucket moved{};
        Bucket& kept = m_buckets[index];
        for (std::size_t way = 0; way < kept.size(); ++way) {
            moved[way] = kept[way] & count ? kept[way] : 0;
            kept[way] ^= moved[way];
        }
        m_buckets[index + count] = moved;
    }
    m_mask += count;
}

} // namespace noughts::gravity
