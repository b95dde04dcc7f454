#pragma once

#include "engine/search/Bits.h"

#include <array>

namespace noughts {

/// Which of one side's moves have worked elsewhere in a proof, and so may work again: the history
/// heuristic, and a killer move for each depth.
class ProofHistory {
public:
    void note(int ply, int move, bool hasWorked)
    {
        m_success[move] += rate * (static_cast<float>(hasWorked) - m_success[move]);
        if (hasWorked)
            m_lastToWork[ply] = only(move);
    }

    /// From 0 to 1: how often it has worked lately.
    float successOf(int move) const { return m_success[move]; }
    /// The move that last worked at this depth, if any has.
    CellSet lastToWork(int ply) const { return m_lastToWork[ply]; }

private:
    static constexpr float rate = 0.07F;

    std::array<float, cellSetCapacity> m_success{};
    std::array<CellSet, cellSetCapacity + 1> m_lastToWork{};
};

} // namespace noughts
