#pragma once

#include <optional>

namespace noughts {

/// A length as seen from a ply earlier. One that is unknown stays so.
constexpr std::optional<int> oneMore(std::optional<int> plies)
{
    return plies ? std::optional(*plies + 1) : plies;
}

} // namespace noughts
