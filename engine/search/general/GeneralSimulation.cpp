#include "engine/search/general/GeneralSimulation.h"

#include "engine/search/Glance.h"
#include "engine/search/general/Probe.h"

#include <tuple>

namespace noughts {

std::vector<int> GeneralSimulation::movesToTry(Rng& random)
{
    const auto glance = Glance::at(m_board);
    std::vector<Cell> cells = glance->forcedCells();
    if (cells.empty())
        cells = glance->withoutLosses(m_board.allowedCells());
    std::ranges::shuffle(cells, random);
    std::ranges::stable_sort(cells, std::greater{},
                             [&](Cell cell) { return glance->appeal(cell); });
    std::vector<int> moves(cells.size());
    std::ranges::transform(cells, moves.begin(),
                           [this](Cell cell) { return m_board.rules().indexOf(cell); });
    return moves;
}

std::optional<Result> GeneralSimulation::play(int move)
{
    std::ignore = m_board.play(m_board.rules().cellAt(move));
    return m_board.isOver() ? std::optional(m_board.outcome().result) : std::nullopt;
}

Result GeneralSimulation::playOut(Rng& random)
{
    // A game that removes marks may go on for ever, and then counts as a draw.
    constexpr int longestAimless = 40;
    for (int left = m_board.rules().traits().removesMarks ? longestAimless : Rules::maxPlies;
         left > 0 && !m_board.isOver(); --left)
        m_board.explore(pickMove(random));
    return m_board.isOver() ? m_board.outcome().result : Result::Draw;
}

Cell GeneralSimulation::pickMove(Rng& random)
{
    constexpr int mostTries = 8;
    std::vector<Cell> cells = choicesOf(m_board);
    Cell best = cells.front();
    for (int tries = 0; tries < mostTries && !cells.empty(); ++tries, cells.pop_back()) {
        std::swap(cells[randomBelow(static_cast<int>(cells.size()), random)], cells.back());
        const Mark winner = winnerAfter(m_board, cells.back());
        if (winner == m_board.toMove())
            return cells.back();
        if (winner == Mark::None)
            best = cells.back();
    }
    return best;
}

void GeneralSimulation::rewind()
{
    while (m_board.ply() > m_firstPly)
        m_board.takeBack();
}

} // namespace noughts
