#pragma once

#include "engine/games/rows/nnue/Evaluator.h"
#include "engine/games/rows/patterns/Tactics.h"
#include "engine/search/Value.h"

namespace noughts {

/// Finds a BoundedWin on a board of any size, by trying every move that can matter. It is quick up
/// to about nine plies. In chess, this is a mate-in-n search. Under renju and caro, which the
/// Prover does not know, it keeps a table, and with enough plies is the exhaustive solver.
class ShortWins {
public:
    explicit ShortWins(const RowRules& rules);

    const RowRules& rules() const { return m_board.rules(); }
    /// The game must not be over.
    BoundedWin find(const Board& board, Mark attacker, int plies, Budget& budget);

private:
    /// What is known of the side to move's attack.
    struct Entry {
        std::uint64_t key = 0;
        std::int16_t failsWithin = 0;
        std::int16_t winsWithin = INT16_MAX;
        std::int16_t move = noSpot;
    };

    static constexpr Spot passSpot = -2;

    /// Each gives the move with which the side to move gets its way, or none.
    std::optional<Spot> attack(int plies);
    std::optional<Spot> tryAttacks(int plies);
    std::optional<Spot> defend(int plies);
    std::optional<Spot> firstThatWorks(const std::vector<Spot>& spots,
                                       const std::function<bool()>& isRefuted);

    bool hasOpenLine(Mark mark) const;

    PatternBoard m_board;
    Evaluator m_evaluator;
    Budget* m_budget = nullptr;
    std::vector<Entry> m_table;
};

} // namespace noughts
