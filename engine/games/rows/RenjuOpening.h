#pragma once

#include "engine/game/Rules.h"

#include <span>

namespace noughts {

/// One of the 26 ways in which renju's first three stones can lie, turned or mirrored at will.
struct RenjuOpening {
    static constexpr int ofEachKind = 13;

    /// White's stone is beside the centre, and not diagonal to it.
    bool isDirect = true;
    /// From 1.
    int number = 1;

    bool operator==(const RenjuOpening&) const = default;
};

/// That of a game of five in a row from the empty board. The first three moves count, of which
/// Black's may come in either order.
std::optional<RenjuOpening> renjuOpeningOf(const Rules& rules, std::span<const Cell> moves);

} // namespace noughts
