#pragma once

#include "engine/search/Level.h"
#include "engine/search/Solver.h"

namespace noughts {

class Minimax;

/// What is known and thought of a position, for the side to move.
struct Assessment {
    /// Only what has been proved.
    Verdict verdict{};
    /// From 0 for a loss to 1 for a win. An estimate unless the verdict has a value.
    double chance = 0.5;
    /// None once the game is over.
    std::optional<Cell> best{};
    /// The estimate, as minimax scores it.
    int score = 0;
    /// Where a win or a loss is in sight, proved or not, the plies that it seems to take.
    std::optional<int> pliesLeft{};

    /// How far ahead the side to move is. Near level it is the log odds of a win. Unlike the
    /// chance, it goes on growing in a decided game, the more so the nearer the end.
    double lead() const;
    bool seemsWon() const { return verdict.value == Value::Win || (pliesLeft && score > 0); }
    bool seemsLost() const { return verdict.value == Value::Loss || (pliesLeft && score < 0); }
    bool canHold() const { return chance >= 0.12; }
    bool looksHopeless() const { return chance < 0.03; }
    /// The same a ply earlier, for the player who made this move and if it was the best. Only a win
    /// is proved by that.
    Assessment behind(Cell move) const;
};

/// The one opinion behind hints, values, reviews, puzzles and engine lines: the solver's where it
/// can prove, and otherwise that of minimax. Each checks the other.
class Judge {
public:
    /// The seed chooses among equal moves.
    explicit Judge(std::uint64_t seed = 0, Strength strength = Strength::Full);
    Judge(Judge&& other) noexcept;
    Judge& operator=(Judge&& other) noexcept;
    ~Judge();

    /// Even with no budget left it gives a first impression. Where the budget excludes moves, it is
    /// of the best of the others, and proves nothing but a win.
    Assessment assess(const Board& board, Budget& budget);
    /// The same with one more move excluded.
    Assessment assessWithout(const Board& board, Cell move, Budget& budget);
    /// With the quickest win or the longest defence, where a proved result can be measured in time.
    Assessment measured(const Board& board, Assessment known, Budget& budget);
    /// How play should go on from here, for up to this many plies.
    std::vector<Cell> lineFrom(Board board, int plies, Budget& budget);

    Solver& solver() { return m_solver; }

private:
    Assessment estimate(const Board& board, Budget& budget);
    /// Puts minimax's choice to the solver, which may prove it a win, or refute it.
    Assessment verified(const Board& board, const Assessment& opinion, Budget& budget);
    /// Among the moves that are left once some are excluded, minimax may pick one that ignores a
    /// threat. This sees that, with no nodes at all.
    Assessment unlessLostOnSight(const Board& board, const Assessment& opinion, Budget& budget);
    /// A proof by threats may be roundabout, so minimax looks for a quicker win or a longer
    /// defence.
    Assessment withLength(const Board& board, const Assessment& proof, Budget& budget);

    Solver m_solver;
    std::unique_ptr<Minimax> m_minimax;
    Rng m_random;
};

/// The value must be known.
Assessment assessmentOf(const Verdict& verdict);

/// From 0 to 1, for a score of minimax. An opinion is never certain.
double chanceOf(int score);
/// The value must be known.
double chanceOf(Value value);

} // namespace noughts
