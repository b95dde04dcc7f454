#pragma once

#include <algorithm>
#include <random>
#include <vector>

namespace noughts {

using Rng = std::mt19937_64;

/// From 0 to count - 1. Unlike the standard distributions, it is the same on every platform.
inline int randomBelow(int count, Rng& random)
{
    return static_cast<int>(random() % count);
}

/// The list must not be empty.
template <typename List>
auto pickAny(const List& list, Rng& random)
{
    return list[randomBelow(static_cast<int>(list.size()), random)];
}

/// Any of the items that rate highest. The list must not be empty.
template <typename Item, typename Rating>
Item pickBest(std::vector<Item> items, Rating rating, Rng& random)
{
    const auto highest = rating(std::ranges::max(items, {}, rating));
    std::erase_if(items, [&](const Item& item) { return rating(item) < highest; });
    return pickAny(items, random);
}

} // namespace noughts
