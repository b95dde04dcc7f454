#pragma once

#include "engine/games/ultimate/Accumulator.h"
#include "engine/search/SolverMethod.h"
#include "engine/search/TranspositionTable.h"

namespace noughts::ultimate {

/// Proves wins by trying every defence. The network only orders the moves, so no proof rests on it.
class UltimateSolver final : public SolverMethod {
public:
    explicit UltimateSolver(std::size_t memory) : m_memory(memory) {}

    BoundedWin winsWithin(const Board& board, Mark attacker, int plies, Budget& budget) override;
    bool canSolveAll(const Board& board) const override;

private:
    Verdict solveOpen(const Board& board, Budget& budget) override;

    /// Whether the attacker wins within the plies, where that takes no search.
    std::optional<bool> winsOnSight(const Position& position, int plies) const;
    /// The same, where it does. Meaningless once the budget has run out.
    bool wins(const Accumulator& node, int plies);
    /// The move with which the side to move gets its way.
    std::optional<Move> findWay(const Accumulator& node, int plies, int favourite);

    std::size_t m_memory;
    TranspositionTable m_table;

    // Of the search that is running.
    int m_attacker = 0;
    Budget* m_budget = nullptr;
};

} // namespace noughts::ultimate
