#pragma once

#include "engine/game/Cell.h"

#include <optional>
#include <string_view>

namespace noughts {

/// What has been proved of a position, for the side to move.
enum class Value { Unknown, Loss, Draw, Win };

/// The same, for the other side.
constexpr Value reversed(Value value)
{
    if (value == Value::Win)
        return Value::Loss;
    return value == Value::Loss ? Value::Win : value;
}

/// The word that scripts rely on.
constexpr std::string_view valueName(Value value)
{
    constexpr std::array<std::string_view, 4> names{"unknown", "loss", "draw", "win"};
    return names.at(static_cast<int>(value));
}

struct Verdict {
    Value value = Value::Unknown;
    /// A move that keeps the value. None where it is unknown or the game is over.
    std::optional<Cell> move{};
    /// To the end of the game with best play, where that has been proved too.
    std::optional<int> plies{};
    /// The length of the proof that was found, where one is known: the game lasts no longer.
    std::optional<int> mostPlies{};
};

/// Whether a side wins within some number of plies.
struct BoundedWin {
    /// False too where the budget ran out, so check that first.
    bool isWin = false;
    /// Where the answer favours the side to move: a move that keeps it, unless any does.
    std::optional<Cell> move{};
};

} // namespace noughts
