#pragma once

#include "engine/games/gravity/book/Book.h"
#include "engine/games/gravity/solver/Prover.h"
#include "engine/search/Value.h"

namespace noughts::gravity {

/// With no more free cells than 7x6 has, any position can be solved within a minute or so.
inline constexpr int solvableCells = 42;

/// Narrows down the scores of one position's moves, by asking a prover. Each function ends when it
/// has its answer or the budget is exhausted, and all that it has proved is kept.
class RootSearch {
public:
    struct Move {
        Cell cell;
        /// For the side that makes it.
        Bounds bounds;
    };

    /// The game must not be over. The book may be null. The prover must outlive it.
    RootSearch(const Board& board, Prover& prover, const Book* book);

    /// The most promising first.
    const std::vector<Move>& moves() const { return m_moves; }
    Bounds bounds() const;
    /// The move of which most is proved.
    Cell best() const;
    Verdict verdict() const;

    /// Takes in what is known from elsewhere: that no move scores more.
    void limitTo(int upper);
    /// Whether some move scores this much. None if the budget ran out.
    std::optional<bool> reaches(int target, Budget& budget);
    /// Looks for either side's win, ever deeper, and so finds the exact score or no value at all.
    void deepen(Budget& budget);
    /// Finds whether it is a win, a draw or a loss.
    void findValue(Budget& budget);
    /// Finds the exact score, given the value.
    void findScore(Budget& budget);
    /// Finds for every move whether it scores this much.
    void sift(int target, Budget& budget);

private:
    void test(Move& move, int target, Budget& budget);

    Board m_board;
    Prover& m_prover;
    std::vector<Move> m_moves;
};

} // namespace noughts::gravity
