#pragma once

#include "engine/game/Board.h"
#include "engine/search/Simulation.h"

namespace noughts {

/// Plays on a Board. Each move of a playout is the best of a few that are picked at random.
class GeneralSimulation final : public Simulation {
public:
    explicit GeneralSimulation(const Board& board) : m_board(board), m_firstPly(board.ply()) {}

    std::vector<int> movesToTry(Rng& random) override;
    std::optional<Result> play(int move) override;
    Result playOut(Rng& random) override;
    void rewind() override;

private:
    Cell pickMove(Rng& random);

    Board m_board;
    int m_firstPly;
};

} // namespace noughts
