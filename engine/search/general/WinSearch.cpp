#include "engine/search/general/WinSearch.h"

#include "engine/search/general/Probe.h"

#include <bit>
#include <cmath>

namespace noughts {

int WinSearch::pliesLeft(const Board& board)
{
    if (board.rules().traits().removesMarks)
        return Rules::maxPlies - board.ply();
    return board.rules().allowsPassing() ? 2 * board.freeCount() + 2 : board.freeCount();
}

BoundedWin WinSearch::find(const Board& board, Mark attacker, int plies, Budget& budget)
{
    // Fresh memory takes time to clear, so a short search or a small game gets a small table.
    const double useful =
        std::min({static_cast<double>(m_memory) / sizeof(Entry),
                  static_cast<double>(budget.likelyNodes()), std::pow(board.freeCount(), plies - 1),
                  board.rules().referee().positionCount(board.rules())});
    if (const std::size_t size =
            std::bit_floor(std::max<std::size_t>(static_cast<std::size_t>(useful), 1024));
        size > m_table.size())
        m_table.assign(size, {});
    m_board = board;
    m_keys = PositionKeys(board);
    m_attacker = attacker;
    m_budget = &budget;
    if (plies <= 0)
        return {};
    const std::optional<Cell> way = findWay(std::min(plies, pliesLeft(board)));
    if (budget.isExhausted())
        return {};
    return {way.has_value() == (attacker == board.toMove()), way};
}

bool WinSearch::wins(int plies)
{
    const std::uint64_t key = m_keys.of(m_board) + 2 * static_cast<std::uint64_t>(m_attacker);
    if (const Entry& known = entryOf(key);
        known.key == key && (plies >= known.winsWithin || plies <= known.failsWithin))
        return plies >= known.winsWithin;
    const bool isWin = findWay(plies).has_value() == (m_board.toMove() == m_attacker);
    if (m_budget->isExhausted())
        return false;
    Entry& entry = entryOf(key);
    if (entry.key != key)
        entry = {key};
    (isWin ? entry.winsWithin : entry.failsWithin) = static_cast<std::int16_t>(plies);
    return isWin;
}

std::optional<Cell> WinSearch::findWay(int plies)
{
    const bool wantsWin = m_board.toMove() == m_attacker;
    std::vector<Cell> moves = choicesOf(m_board);
    m_budget->spend(1 + moves.size() / triesPerNode);
    // A move that ends the game is quickly seen to.
    std::vector<Cell> open;
    for (const Cell move : moves) {
        m_board.explore(move);
        const std::optional<bool> isWin = endedInWin();
        m_board.takeBack();
        if (!isWin && plies > 1)
            open.push_back(move);
        else if (isWin.value_or(false) == wantsWin)
            return move;
    }
    std::ranges::stable_sort(open, std::greater{}, [this](Cell move) { return meritOf(move); });
    for (const Cell move : open) {
        m_board.explore(move);
        const bool isWin = wins(std::min(plies - 1, pliesLeft(m_board)));
        m_board.takeBack();
        if (m_budget->isExhausted())
            break;
        if (isWin == wantsWin) {
            meritOf(move) += plies * plies;
            return move;
        }
    }
    return std::nullopt;
}

std::optional<bool> WinSearch::endedInWin() const
{
    if (!m_board.isOver() && !m_keys.isDrawn(m_board))
        return std::nullopt;
    return winnerOf(m_board.outcome().result) == m_attacker;
}

std::uint32_t& WinSearch::meritOf(Cell move)
{
    const int index = move == passMove ? Rules::maxCells : m_board.rules().indexOf(move);
    return m_merits.at(static_cast<int>(m_board.toMove())).at(index);
}

} // namespace noughts
