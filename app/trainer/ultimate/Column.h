#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

namespace noughts {

using Column = std::vector<std::int32_t>;

/// A share of 1, as a column holds it.
inline constexpr float columnUnit = 1 << 20;

/// Writes its length and then its numbers, in this machine's byte order.
inline void writeColumn(const Column& column, std::ostream& out)
{
    const auto length = static_cast<std::int32_t>(column.size());
    out.write(reinterpret_cast<const char*>(&length), sizeof length);
    out.write(reinterpret_cast<const char*>(column.data()),
              static_cast<std::streamsize>(std::span(column).size_bytes()));
}

} // namespace noughts
