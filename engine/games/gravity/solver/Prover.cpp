#include "engine/games/gravity/solver/Prover.h"

#include "engine/games/gravity/solver/ScoreSearch.h"

namespace noughts::gravity {

std::unique_ptr<Prover> Prover::make(const Rules& rules, std::size_t memory)
{
    return makeForSize<Prover, ScoreSearch>(rules, memory);
}

Prover& ProverCache::of(const Rules& rules, std::size_t memory)
{
    if (!m_prover || rules != m_rules || memory != m_memory) {
        m_prover.reset();
        m_prover = Prover::make(rules, memory);
        m_rules = rules;
        m_memory = memory;
    }
    return *m_prover;
}

} // namespace noughts::gravity
