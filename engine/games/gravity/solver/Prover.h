#pragma once

#include "engine/game/Board.h"
#include "engine/search/Budget.h"

#include <memory>

namespace noughts::gravity {

/// Proves bounds on the exact scores of Score.h, on boards of one size. What it learns from one
/// position serves the next.
class Prover {
public:
    static std::unique_ptr<Prover> make(const Rules& rules, std::size_t memory);

    virtual ~Prover() = default;

    /// A lower bound if the score reaches the target, and otherwise an upper one that is below it.
    /// None if the budget runs out first. The game must not be over.
    virtual std::optional<int> bound(const Board& board, int target, Budget& budget) = 0;
    /// How soon a legal move is worth trying. More is sooner.
    virtual int promiseOf(const Board& board, Cell cell) const = 0;
};

/// Holds the prover for the rules at hand, and makes another for other rules.
class ProverCache {
public:
    Prover& of(const Rules& rules, std::size_t memory);

private:
    Rules m_rules;
    std::size_t m_memory = 0;
    std::unique_ptr<Prover> m_prover;
};

} // namespace noughts::gravity
