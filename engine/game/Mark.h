#pragma once

#include <cstdint>

namespace noughts {

enum class Mark : std::uint8_t { X, O, None };

/// The other side. Not for Mark::None.
constexpr Mark opponent(Mark mark)
{
    return mark == Mark::X ? Mark::O : Mark::X;
}

/// Who moves once `ply` moves have been made.
constexpr Mark moverAfter(int ply)
{
    return ply % 2 == 0 ? Mark::X : Mark::O;
}

} // namespace noughts
