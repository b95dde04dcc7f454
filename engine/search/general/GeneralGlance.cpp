#include "engine/search/general/GeneralGlance.h"

#include "engine/search/general/Probe.h"

#include <algorithm>
#include <cstdlib>

namespace noughts {
namespace {

/// A side's marks that touch a cell along one line.
int neighboursAlong(const Board& board, Cell cell, Direction direction, Mark side)
{
    int count = 0;
    for (const int sign : {-1, 1}) {
        for (Cell next = stepped(cell, direction, sign);
             board.rules().contains(next) && board.at(next) == side;
             next = stepped(next, direction, sign))
            ++count;
    }
    return count;
}

} // namespace

std::vector<Cell> GeneralGlance::wins() const
{
    return winningCells(m_trial);
}

std::vector<Cell> GeneralGlance::losses() const
{
    return cellsWonBy(opponent(board().toMove()), m_trial, board().allowedCells());
}

std::vector<Cell> GeneralGlance::punishmentsOf(Cell move) const
{
    m_trial.explore(move);
    std::vector<Cell> cells = winningCells(m_trial);
    m_trial.takeBack();
    return cells;
}

std::vector<Cell> GeneralGlance::blocks() const
{
    constexpr int fewCells = 32;
    const std::vector<Cell> cells = withoutLosses(board().allowedCells());
    // Trying every reply to every move is slow on a large board, where two moves tell whether
    // anything threatens.
    if (std::ssize(cells) > fewCells && punishmentsOf(cells.front()).empty() &&
        punishmentsOf(cells.back()).empty())
        return {};
    std::vector<Cell> safe;
    std::vector<Cell> threats;
    for (const Cell cell : cells) {
        m_trial.explore(cell);
        const Mark other = m_trial.toMove();
        const auto stillWins = [&](Cell threat) {
            return !m_trial.check(threat) && winnerAfter(m_trial, threat) == other;
        };
        if (std::ranges::none_of(threats, stillWins)) {
            const std::vector<Cell> found = winningCells(m_trial);
            threats.insert(threats.end(), found.begin(), found.end());
            if (found.empty())
                safe.push_back(cell);
        }
        m_trial.takeBack();
    }
    if (safe.empty())
        std::ranges::copy_if(cells, std::back_inserter(safe),
                             [&](Cell cell) { return std::ranges::count(threats, cell) > 0; });
    return threats.empty() ? threats : safe;
}

int GeneralGlance::appealOf(const Board& board, Cell cell)
{
    const Rules& rules = board.rules();
    int own = 0;
    int other = 0;
    for (const Direction direction : lineDirections) {
        const int joined = neighboursAlong(board, cell, direction, board.toMove());
        const int ended = neighboursAlong(board, cell, direction, opponent(board.toMove()));
        own += joined * joined;
        other += ended * ended;
    }
    constexpr int plain = 40;
    if (!rules.traits().winnerMovesLast)
        return 1 + 10 * plain / (1 + own);
    const int offCentre =
        std::abs(2 * cell.column + 1 - rules.width()) + std::abs(2 * cell.row + 1 - rules.height());
    return plain * (5 * own + 4 * other) + 3 * plain - 2 * offCentre;
}

} // namespace noughts
