#pragma once

#include "engine/games/ultimate/Position.h"
#include "engine/search/Glance.h"

namespace noughts::ultimate {

/// It sees the small boards as a beginner does: what wins one, what saves one, and where a move
/// sends.
class UltimateGlance final : public Glance {
public:
    explicit UltimateGlance(const Board& board) : Glance(board), m_position(board) {}

    std::vector<Cell> wins() const override { return cellsEndingIn(-1); }
    std::vector<Cell> losses() const override { return cellsEndingIn(1); }
    std::vector<Cell> blocks() const override;
    int appeal(Cell cell) const override;
    bool canStillWin(Mark /*side*/) const override { return !board().isDead(); }

private:
    /// The moves that end the game with this Position::result() for the other side.
    std::vector<Cell> cellsEndingIn(int result) const;

    Position m_position;
};

/// Whether the side to move has a move that wins the game.
bool canWinAtOnce(const Position& position);

} // namespace noughts::ultimate
