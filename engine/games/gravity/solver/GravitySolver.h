#pragma once

#include "engine/games/gravity/solver/RootSearch.h"
#include "engine/search/SolverMethod.h"

namespace noughts::gravity {

class GravitySolver final : public SolverMethod {
public:
    explicit GravitySolver(std::size_t memory) : m_memory(memory) {}

    Verdict measure(const Board& board, Verdict verdict, Budget& budget, int mostPlies) override;
    BoundedWin winsWithin(const Board& board, Mark attacker, int plies, Budget& budget) override;
    bool canSolveAll(const Board& board) const override;

private:
    Verdict solveOpen(const Board& board, Budget& budget) override;
    RootSearch rootAt(const Board& board, const Budget& budget);

    std::size_t m_memory;
    ProverCache m_provers;
};

} // namespace noughts::gravity
