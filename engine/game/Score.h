#pragma once

#include "engine/game/Outcome.h"

namespace noughts {

/// Rounds between two players, who are called by the marks that they hold now.
struct Score {
    int x = 0;
    int o = 0;
    int draws = 0;

    static constexpr Score of(Result result)
    {
        return {result == Result::XWins, result == Result::OWins, result == Result::Draw};
    }

    constexpr int winsOf(Mark mark) const { return mark == Mark::X ? x : o; }
    /// The same rounds once the players have changed sides.
    constexpr Score swapped() const { return {o, x, draws}; }

    constexpr Score operator+(const Score& other) const
    {
        return {x + other.x, o + other.o, draws + other.draws};
    }
    constexpr Score operator*(int times) const { return {x * times, o * times, draws * times}; }
    bool operator==(const Score&) const = default;
};

} // namespace noughts
