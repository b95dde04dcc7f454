#include "engine/games/rows/solver/Traps.h"

#include <algorithm>

namespace noughts {

std::vector<int> Traps::bestOf(const SmallBoard& board, const std::vector<int>& moves)
{
    // Chances this close count as equal, so that the play varies.
    constexpr double tolerance = 0.006;
    // With so few replies left, looking to the end at once is quicker than deepening.
    constexpr int fewReplies = 4;
    // Where it cannot see to the end, ties are mostly ignorance: keep only the caller's favourites.
    constexpr std::size_t favourites = 3;

    const int allReplies = std::max(1, sizeOf(board.freeCells()) / 2);
    std::vector<int> best;
    for (int replies = allReplies <= fewReplies ? allReplies : 1; replies <= allReplies;
         ++replies) {
        std::vector<std::pair<double, int>> rated;
        for (const int move : moves) {
            const double chance = chanceAfter(board, move, replies);
            if (m_budget.isExhausted())
                break;
            if (chance >= 0)
                rated.emplace_back(chance, move);
        }
        if (rated.empty() || (m_budget.isExhausted() && !best.empty()))
            break;
        best.clear();
        const double highest = std::ranges::max(rated).first;
        for (const auto& [chance, move] : rated) {
            if (chance >= highest - tolerance &&
                (replies == allReplies || best.size() < favourites))
                best.push_back(move);
        }
    }
    return best;
}

double Traps::chanceAfter(const SmallBoard& board, int move, int replies)
{
    const std::uint64_t key = board.keyAfter(move) + replies;
    if (const auto known = m_chances.find(key); known != m_chances.end())
        return known->second;
    const SmallBoard next = board.after(move);
    if (!m_isLost && wins(next, next.toMove()))
        return m_chances[key] = -1;

    double sum = 0;
    forEachCell(next.freeCells() & ~winningCells(next.linesOf(next.toMove())), [&](int reply) {
        const std::uint64_t replyKey = next.keyAfter(reply) + replies;
        if (!m_chances.contains(replyKey) && m_budget.spend()) {
            const double chance = chanceOnOwnTurn(next.after(reply), replies - 1);
            m_chances[replyKey] = chance;
        }
        sum += m_chances[replyKey];
    });
    return m_chances[key] = sum / std::max(1, sizeOf(next.freeCells()));
}

double Traps::chanceOnOwnTurn(const SmallBoard& board, int replies)
{
    if (m_isLost ? !wins(board, opponent(m_own)) : wins(board, m_own))
        return 1;
    double best = 0;
    if (replies == 0 || (!m_isLost && board.linesOf(m_own).empty()))
        return best;
    const CellSet blocks = winningCells(board.linesOf(opponent(m_own)));
    forEachCell(blocks != 0 ? blocks : board.freeCells(), [&](int move) {
        if (!m_budget.isExhausted())
            best = std::max(best, chanceAfter(board, move, replies));
    });
    return best;
}

bool Traps::wins(const SmallBoard& board, Mark attacker)
{
    return m_prover.prove(board, attacker, m_budget).answer == Proof::Answer::Wins;
}

} // namespace noughts
