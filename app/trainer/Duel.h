#pragma once

#include "app/trainer/Subject.h"
#include "engine/game/Score.h"

namespace noughts {

struct Duellist {
    trainer::Contender contender;
    /// For each move.
    std::uint64_t nodes = 0;
};

/// Plays a random balanced opening with both colours, and counts the first's wins as x. To save
/// time, a game ends when both searches are all but sure of its winner, and is a draw when it grows
/// long.
Score playDuel(const Rules& rules, const std::array<Duellist, 2>& duellists, std::uint64_t seed);

} // namespace noughts
