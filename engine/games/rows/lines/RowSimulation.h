#pragma once

#include "engine/games/rows/lines/LinePosition.h"
#include "engine/search/Simulation.h"

namespace noughts {

/// Its playouts take a win and block one.
class RowSimulation final : public Simulation {
public:
    explicit RowSimulation(const Board& board) : m_position(board) {}

    std::vector<int> movesToTry(Rng& random) override;
    std::optional<Result> play(int move) override;
    Result playOut(Rng& random) override;
    void rewind() override;

private:
    /// An allowed cell, or noCell. Taken cells leave the list too, but forbidden ones stay.
    int takeAny(std::vector<int>& cells, Rng& random);

    LinePosition m_position;
    std::vector<int> m_played;
};

} // namespace noughts
