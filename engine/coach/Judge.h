#pragma once

#include "engine/search/minimax/Minimax.h"
#include "engine/search/solver/Solver.h"

namespace noughts {

/// What is known and thought of a position, for the side to move.
struct Assessment {
    /// Only what has been proved.
    Verdict verdict{};
    /// From 0 for a loss to 1 for a win. An estimate unless the verdict has a value.
    double chance = 0.5;
    /// None once the game is over.
    std::optional<Cell> best{};
};

/// The coach's eyes: the solver where it can prove, and minimax where it cannot.
class Judge {
public:
    /// The seed chooses among equal moves.
    explicit Judge(std::uint64_t seed = 0, SearchProfile profile = SearchProfile::strongest())
        : m_minimax(std::move(profile)), m_random(seed)
    {
    }

    /// Even with no budget left it gives a first impression.
    Assessment assess(const Board& board, Budget& budget);
    /// How play should go on from here, for up to this many plies.
    std::vector<Cell> lineFrom(Board board, int plies, Budget& budget);

    Solver& solver() { return m_solver; }

private:
    Solver m_solver;
    Minimax m_minimax;
    Rng m_random;
};

/// From 0 to 1, for a score of minimax. An opinion is never certain.
double chanceOf(int score);
/// The value must be known.
double chanceOf(Value value);

/// Whether every position under these rules is within reach of the full solver.
bool isSmall(const Rules& rules);

/// The move must be legal.
Board after(Board board, Cell move);

} // namespace noughts
