#include "engine/search/minimax/Minimax.h"

#include "engine/search/Budget.h"
#include "engine/search/lines/LinePosition.h"

#include <cmath>

namespace noughts {
namespace {

using Bound = TranspositionTable::Bound;

/// A win scores this, plus the cells left free: sooner is better, whatever the path.
constexpr int winScore = 100'000'000;
constexpr int infinity = 2 * winScore;

/// With this few free cells, every move is tried.
constexpr int fullWidthCells = 25;
constexpr int rootWidth = 24;
constexpr int innerWidth = 10;

class AlphaBeta {
public:
    AlphaBeta(LinePosition& position, TranspositionTable& table, Budget& budget)
        : m_position(position), m_table(table), m_budget(budget)
    {
    }

    /// The moves that tie for best at the deepest level that was completed.
    std::vector<int> bestMoves(int maxDepth)
    {
        std::vector<int> moves = m_position.forcedCells();
        if (!moves.empty())
            return moves;
        moves = orderedMoves(rootWidth, LinePosition::noCell);
        std::vector<int> best{moves.front()};
        for (int depth = 1; depth <= std::min(maxDepth, m_position.freeCount()); ++depth) {
            const auto [score, tied] = searchRoot(moves, depth);
            if (m_budget.isExhausted())
                break;
            best = tied;
            // Forced blocks reveal a long win early; a shorter one may need more depth.
            const int pliesToEnd = m_position.freeCount() - (std::abs(score) - winScore);
            if (std::abs(score) >= winScore && pliesToEnd <= depth + 2)
                break;
            std::ranges::stable_partition(
                moves, [&](int move) { return std::ranges::find(best, move) != best.end(); });
        }
        return best;
    }

private:
    std::pair<int, std::vector<int>> searchRoot(const std::vector<int>& moves, int depth)
    {
        int best = -infinity;
        std::vector<int> tied;
        for (const int move : moves) {
            // One below the best, so that an equal move is seen to be equal.
            const int score = scoreOf(move, depth - 1, best - 1, infinity);
            if (score > best)
                tied.clear();
            best = std::max(best, score);
            if (score == best)
                tied.push_back(move);
        }
        return {best, tied};
    }

    int scoreOf(int move, int depth, int alpha, int beta)
    {
        m_position.play(move);
        const int score = -search(depth, -beta, -alpha);
        m_position.undo(move);
        return score;
    }

    int search(int depth, int alpha, int beta)
    {
        if (!m_budget.spend() || m_position.isDead())
            return 0;
        const Mark mover = m_position.toMove();
        if (m_position.prospects(mover).oneShort > 0)
            return winIn(1);
        if (const int block = m_position.winningCell(opponent(mover));
            block != LinePosition::noCell) {
            if (m_position.winningCell(opponent(mover), block) != LinePosition::noCell)
                return -winIn(2);
            return scoreOf(block, depth, alpha, beta);
        }
        if (winIn(3) <= alpha)
            return winIn(3);
        return depth == 0 ? evaluate() : searchMoves(depth, alpha, beta);
    }

    int searchMoves(int depth, int alpha, int beta)
    {
        const auto* known = m_table.find(m_position.key());
        if (known && known->depth >= depth &&
            (known->bound == Bound::Exact ||
             (known->bound == Bound::Lower ? known->score >= beta : known->score <= alpha)))
            return known->score;

        TranspositionTable::Entry best{m_position.key(), -infinity, LinePosition::noCell,
                                       static_cast<std::uint8_t>(depth), Bound::Upper};
        for (const int move :
             orderedMoves(innerWidth, known ? known->move : LinePosition::noCell)) {
            const int score = scoreOf(move, depth - 1, std::max(alpha, best.score), beta);
            if (m_budget.isExhausted())
                return 0;
            if (score > best.score) {
                best.score = score;
                best.move = static_cast<std::int16_t>(move);
            }
            if (score >= beta)
                break;
        }
        if (best.score > alpha)
            best.bound = best.score >= beta ? Bound::Lower : Bound::Exact;
        m_table.store(best);
        return best.score;
    }

    std::vector<int> orderedMoves(int width, int favourite) const
    {
        std::vector<int> moves = m_position.freeCells();
        const int kept = std::ssize(moves) <= fullWidthCells ? m_position.freeCount() : width;
        std::ranges::partial_sort(moves, moves.begin() + kept, std::greater{}, [&](int cell) {
            return cell == favourite ? infinity : m_position.urgency(cell);
        });
        moves.resize(kept);
        return moves;
    }

    /// The side to move gets to add to its lines first, so they are worth more.
    int evaluate() const
    {
        const Mark mover = m_position.toMove();
        return 3 * m_position.prospects(mover).weight -
               2 * m_position.prospects(opponent(mover)).weight;
    }

    int winIn(int plies) const { return winScore + m_position.freeCount() - plies; }

    LinePosition& m_position;
    TranspositionTable& m_table;
    Budget& m_budget;
};

} // namespace

SearchResult Minimax::search(const Board& board, const Limits& limits, Rng& random,
                             std::stop_token stop)
{
    Budget budget(limits, std::move(stop));
    const Cell move = choose(board, budget, random);
    return {move, budget.nodes()};
}

Cell Minimax::choose(const Board& board, Budget& budget, Rng& random)
{
    LinePosition position(board);
    const double positions = std::pow(2.5, std::min(position.freeCount(), 20));
    m_table.reset(std::min(static_cast<std::uint64_t>(positions), budget.nodesLeft()));
    const int move = pickAny(AlphaBeta(position, m_table, budget).bestMoves(m_maxDepth), random);
    return board.rules().cellAt(move);
}

} // namespace noughts
