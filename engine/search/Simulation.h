#pragma once

#include "engine/game/Outcome.h"
#include "engine/search/Random.h"

namespace noughts {

/// A position that Monte Carlo tree search plays on from, again and again. Moves are cells, as
/// Rules::indexOf has them.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Those worth a place in the tree, the likeliest first and equal ones in any order.
    virtual std::vector<int> movesToTry(Rng& random) = 0;
    /// Gives the result where the move settles the game.
    virtual std::optional<Result> play(int move) = 0;
    /// Plays on at random, but with an eye for a win or a loss on the spot.
    virtual Result playOut(Rng& random) = 0;
    /// Goes back to the first position.
    virtual void rewind() = 0;
};

} // namespace noughts
