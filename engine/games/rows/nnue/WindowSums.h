#pragma once

#include "engine/games/rows/nnue/LargeKernels.h"

namespace noughts {

/// For each window of a board, the sum of what its stones add. It follows the board's moves only
/// when it is asked.
class WindowSums {
public:
    /// Both must outlive it.
    WindowSums(const LargeNetwork& network, const PatternBoard& board);

    /// The sum of all windows' features.
    LargeNetwork::Views pooled();

private:
    struct Step {
        Spot move = noSpot;
        std::uint64_t key = 0;
    };

    void changeLastStep(bool isAdded);

    const LargeNetwork& m_network;
    const PatternBoard& m_board;
    std::vector<LargeNetwork::Views> m_sums;
    /// The moves that are in the sums.
    std::vector<Step> m_steps;
    /// Those of a spot begin where m_starts says, and end where the next spot's begin.
    std::vector<kernels::StoneInWindow> m_windowsOfSpots;
    std::array<std::uint16_t, spotCount + 1> m_starts{};
};

} // namespace noughts
