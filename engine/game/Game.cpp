#include "engine/game/Game.h"

#include <algorithm>
#include <tuple>

namespace noughts {

std::optional<Refusal> Game::play(Cell cell)
{
    if (const auto refusal = m_board.play(cell))
        return refusal;
    m_moves.resize(cursor());
    m_moves.back() = cell;
    m_finalResult = m_board.outcome().result;
    return std::nullopt;
}

void Game::seek(int ply)
{
    const int target = std::clamp(ply, 0, length());
    while (cursor() > target)
        m_board.takeBack();
    while (cursor() < target)
        std::ignore = m_board.play(m_moves[cursor()]); // It was legal when first played.
}

void Game::truncate()
{
    m_moves.resize(cursor());
    m_finalResult = m_board.outcome().result;
}

} // namespace noughts
