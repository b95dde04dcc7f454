#include "engine/games/rows/lines/RowSimulation.h"

namespace noughts {

std::vector<int> RowSimulation::movesToTry(Rng& random)
{
    std::vector<int> moves = m_position.forcedCells();
    if (moves.empty())
        moves = m_position.allowedCells();
    std::ranges::shuffle(moves, random);
    std::ranges::stable_sort(moves, std::greater{},
                             [this](int cell) { return m_position.urgency(cell); });
    return moves;
}

std::optional<Result> RowSimulation::play(int move)
{
    const Mark mover = m_position.toMove();
    if (m_position.prospects(mover, move).oneShort > 0)
        return winFor(mover);
    m_position.play(move);
    m_played.push_back(move);
    return m_position.isDead() ? std::optional(Result::Draw) : std::nullopt;
}

int RowSimulation::takeAny(std::vector<int>& cells, Rng& random)
{
    for (int untried = static_cast<int>(cells.size()); untried > 0; --untried) {
        std::swap(cells[randomBelow(untried, random)], cells[untried - 1]);
        const int cell = cells[untried - 1];
        const bool isFree = m_position.at(cell) == Mark::None;
        if (isFree && !m_position.isAllowed(cell))
            continue;
        cells.erase(cells.begin() + untried - 1);
        if (isFree)
            return cell;
    }
    return LinePosition::noCell;
}

Result RowSimulation::playOut(Rng& random)
{
    std::vector<int> cells = m_position.freeCells();
    for (;;) {
        int move = m_position.winningCell(m_position.toMove());
        if (move == LinePosition::noCell) {
            move = m_position.winningCell(opponent(m_position.toMove()));
            if (move != LinePosition::noCell && !m_position.isAllowed(move))
                return Result::OWins;
        }
        if (move == LinePosition::noCell)
            move = takeAny(cells, random);
        if (move == LinePosition::noCell)
            return Result::Draw;
        if (const auto result = play(move))
            return *result;
    }
}

void RowSimulation::rewind()
{
    for (; !m_played.empty(); m_played.pop_back())
        m_position.undo(m_played.back());
}

} // namespace noughts
