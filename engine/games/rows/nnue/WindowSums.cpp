#include "engine/games/rows/nnue/WindowSums.h"

namespace noughts {

WindowSums::WindowSums(const LargeNetwork& network, const PatternBoard& board)
    : m_network(network), m_board(board)
{
    const Windows windows(board.rules());
    m_sums.assign(windows.count(), {network.windowBias, network.windowBias});
    for (Spot spot = 0; spot < spotCount; ++spot) {
        if (board.rules().contains(cellOfSpot(spot)))
            windows.forEachOn(cellOfSpot(spot), [&](int window, int cell) {
                m_windowsOfSpots.push_back(
                    {static_cast<std::uint8_t>(window), static_cast<std::uint8_t>(cell)});
            });
        m_starts[spot + 1] = static_cast<std::uint16_t>(m_windowsOfSpots.size());
    }
}

LargeNetwork::Views WindowSums::pooled()
{
    const auto steps = [this] { return static_cast<int>(m_steps.size()); };
    while (steps() > m_board.ply() ||
           (steps() > 0 && m_steps.back().key != m_board.keyAt(steps()))) {
        changeLastStep(false);
        m_steps.pop_back();
    }
    while (steps() < m_board.ply()) {
        m_steps.push_back(
            {m_board.recentMove(m_board.ply() - steps()), m_board.keyAt(steps() + 1)});
        changeLastStep(true);
    }
    LargeNetwork::Views features;
    kernels::poolWindows(m_sums, features);
    return features;
}

void WindowSums::changeLastStep(bool isAdded)
{
    const Spot move = m_steps.back().move;
    if (move == noSpot)
        return;
    kernels::changeWindows(
        m_network,
        std::span(m_windowsOfSpots).subspan(m_starts[move], m_starts[move + 1] - m_starts[move]),
        moverAfter(static_cast<int>(m_steps.size()) - 1), isAdded, m_sums);
}

} // namespace noughts
