#pragma once

#include "engine/games/gravity/minimax/GravityMinimax.h"
#include "engine/games/gravity/solver/RootSearch.h"

namespace noughts::gravity {

/// The level `best`. It plays from the book, or else a move that the solver proves to keep the
/// value. Minimax chooses among the moves that the solver leaves, and alone at Strength::Light.
class GravityBest final : public Searcher {
public:
    explicit GravityBest(Strength strength) : m_strength(strength) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

private:
    Cell choose(const Board& board, Budget& budget, Rng& random);
    /// Leaves out the moves that `merit` rates below another, and lets minimax choose.
    Cell chooseAmong(const Board& board, const RootSearch& root, int (*merit)(const Bounds&),
                     Budget& budget, Rng& random);

    Strength m_strength;
    ProverCache m_provers;
    GravityMinimax m_minimax;
};

} // namespace noughts::gravity
