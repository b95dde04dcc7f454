#pragma once

#include "engine/games/gravity/solver/Score.h"

#include <array>
#include <cstdint>
#include <hwy/cache_control.h>
#include <memory>

namespace noughts::gravity {

/// The solver's transposition table. It starts small and doubles in place as it fills, so a short
/// search touches little memory. Once it is full, the bounds that took least work give way.
class BoundTable {
public:
    explicit BoundTable(std::size_t bytes);

    void prefetch(std::uint64_t key) const { hwy::Prefetch(&m_buckets[key & m_mask]); }

    Bounds find(std::uint64_t key) const
    {
        Entry found = 0;
        for (const Entry entry : m_buckets[key & m_mask])
            found = isOf(entry, key) ? entry : found;
        const int score = scoreOf(found);
        return {found & isLower ? score : -Bounds::widest,
                found & isUpper ? score : Bounds::widest};
    }

    /// Notes that a score is at least this, or else at most, as `nodes` have shown.
    void store(std::uint64_t key, int score, bool isAtLeast, std::uint64_t nodes);

private:
    /// From the top: 48 bits of the key, whose other 16 pick the bucket; 4 for the logarithm of the
    /// work; 10 for the score; and whether that is an upper bound and a lower one. 0 is empty.
    using Entry = std::uint64_t;
    using Bucket = std::array<Entry, 4>;

    static constexpr int keyShift = 16;
    static constexpr int workShift = 12;
    static constexpr int scoreShift = 2;
    static constexpr Entry isUpper = 2;
    static constexpr Entry isLower = 1;
    static constexpr Entry dataMask = (Entry{1} << keyShift) - 1;

    struct Release {
        void operator()(Bucket* buckets) const;
    };

    static bool isOf(Entry entry, std::uint64_t key) { return (entry ^ key) <= dataMask; }
    static int scoreOf(Entry entry)
    {
        return static_cast<int>(entry % (1 << workShift) >> scoreShift) - Bounds::widest;
    }

    void grow();

    std::size_t m_mostBuckets;
    std::unique_ptr<Bucket[], Release> m_buckets; // NOLINT(modernize-avoid-c-arrays)
    std::size_t m_mask;
    std::size_t m_added = 0;
};

} // namespace noughts::gravity
