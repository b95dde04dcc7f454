#pragma once

#include "engine/game/Outcome.h"

namespace noughts {

/// Rounds between two players, who are called by the marks that they hold now.
struct Score {
    int x = 0;
    int o = 0;
    int draws = 0;

    static constexpr Score of(Result result, int rounds = 1)
    {
        return {result == Result::XWins ? rounds : 0, result == Result::OWins ? rounds : 0,
                result == Result::Draw ? rounds : 0};
    }

    constexpr int winsOf(Mark mark) const { return mark == Mark::X ? x : o; }
    /// The same rounds once the players have changed sides.
    constexpr Score swapped() const { return {o, x, draws}; }

    constexpr Score operator+(const Score& other) const
    {
        return {x + other.x, o + other.o, draws + other.draws};
    }
    bool operator==(const Score&) const = default;
};

} // namespace noughts
