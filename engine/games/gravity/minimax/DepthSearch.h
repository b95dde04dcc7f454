#pragma once

#include "engine/games/gravity/board/MoveOrder.h"
#include "engine/games/gravity/minimax/Evaluation.h"
#include "engine/games/gravity/solver/Score.h"
#include "engine/search/Glance.h"
#include "engine/search/Minimax.h"
#include "engine/search/TranspositionTable.h"

namespace noughts::gravity {

/// Alpha-beta search with iterative deepening, on boards of one size. A forced move costs no depth.
template <typename Size>
class DepthSearch final : public MinimaxMethod {
public:
    using Bits = typename Size::Bits;

    explicit DepthSearch(const Rules& rules) : m_grid(rules), m_order(m_grid) {}

    Opinion think(const Board& board, Budget& budget, Rng& random) override
    {
        constexpr std::uint64_t bytesPerNode = 16;
        constexpr int deepest = 60;
        m_table.prepare(
            std::min<std::uint64_t>(budget.memory() / 4, bytesPerNode * budget.likelyNodes()));
        m_budget = &budget;
        const auto position = Position<Size>::of(m_grid, board);
        const Node root{position, worthOfLines(m_grid, m_order.lines(), position)};

        std::vector<Cell> moves = rootMoves(board, random);
        Opinion best;
        for (int depth = 1; depth <= std::min(deepest, board.freeCount()); ++depth) {
            const auto score = searchRoot(root, moves, depth);
            best.move = moves.front();
            if (score) {
                best.score = *score;
                if (std::abs(*score) > decided)
                    best.pliesToEnd = pliesOf(*score % decided, board.freeCount());
                report(root, best, depth);
            }
            if (!budget.spend() || best.pliesToEnd)
                break;
        }
        return best;
    }

private:
    using Bound = TranspositionTable::Bound;

    struct Node {
        Position<Size> position;
        /// As worthOfLines().
        int lines;
    };

    /// A win scores this, and its exact score on top.
    static constexpr int decided = 20'000;
    static constexpr int beyondAny = decided + Bounds::widest;

    /// The most natural first, so that a lost game is still played with a block.
    std::vector<Cell> rootMoves(const Board& board, Rng& random) const
    {
        std::vector<Cell> moves = board.allowedCells();
        if (!std::ranges::all_of(moves, [this](Cell move) { return m_budget->excludes(move); }))
            std::erase_if(moves, [this](Cell move) { return m_budget->excludes(move); });
        for (int left = static_cast<int>(moves.size()); left > 1; --left)
            std::swap(moves[left - 1], moves[randomBelow(left, random)]);
        const std::vector<Cell> forced = Glance::at(board)->forcedCells();
        std::ranges::stable_partition(
            moves, [&](Cell move) { return std::ranges::count(forced, move) > 0; });
        return moves;
    }

    /// Moves the best to the front, and returns its score. None if that was not searched in full.
    std::optional<int> searchRoot(const Node& root, std::vector<Cell>& moves, int depth)
    {
        std::optional<int> best;
        for (auto cell = moves.begin(); cell != moves.end(); ++cell) {
            const Bits move = m_grid.bitOf(*cell);
            const int score =
                move & root.position.own.threats
                    ? decided + winWith(root.position.freeCount)
                    : -search(after(root, move), depth - 1, -beyondAny, -best.value_or(-beyondAny));
            // The first depth needs no budget, so that there is always an opinion.
            if (depth > 1 && m_budget->isExhausted()) {
                if (best > -decided)
                    return best;
                // Those before it lose, and it may not.
                std::rotate(moves.begin(), cell, cell + 1);
                return std::nullopt;
            }
            if (score > best) {
                best = score;
                std::rotate(moves.begin(), cell, cell + 1);
            }
        }
        return best;
    }

    Node after(const Node& node, const Bits& move) const
    {
        return {node.position.after(m_grid, move),
                -node.lines - gainInLines(m_order.lines(), node.position, move)};
    }

    int search(const Node& node, int depth, int alpha, int beta)
    {
        const Position<Size>& position = node.position;
        if (!(position.own.room | position.other.room) || position.freeCount == 0)
            return 0;
        if (position.wins(m_grid))
            return decided + winWith(position.freeCount);
        const Bits moves = position.safeMoves(m_grid);
        if (!moves)
            return -decided - winWith(position.freeCount - 1);
        if (!withoutFirst(moves))
            return -search(after(node, moves), depth, -beta, -alpha);
        if (depth == 0)
            return evaluate(node);
        if (!m_budget->spend(wordsIn<Bits>))
            return 0;

        const std::uint64_t key = keyOf(position);
        const TranspositionTable::Entry known = m_table.find(key);
        if (known.depth >= depth &&
            (known.bound == Bound::Exact || (known.bound == Bound::Lower && known.score >= beta) ||
             (known.bound == Bound::Upper && known.score <= alpha)))
            return known.score;
        const TranspositionTable::Entry found =
            searchMoves(node, moves, known.move, depth, alpha, beta);
        if (!m_budget->isExhausted())
            m_table.store(key, found);
        return found.score;
    }

    TranspositionTable::Entry searchMoves(const Node& node, Bits moves, int favourite, int depth,
                                          int alpha, int beta)
    {
        // Each is a rating and the index of a cell.
        std::array<std::pair<int, int>, Rules::maxSide> rated;
        int count = 0;
        for (; moves; moves = withoutFirst(moves), ++count) {
            const Bits move = onlyFirst(moves);
            const Bits threats =
                m_grid.completions(node.position.own.marks | move) & (node.position.free ^ move);
            rated[count] = {firstOf(move) == favourite
                                ? beyondAny
                                : m_order.rate(m_grid, node.position, move, threats),
                            firstOf(move)};
            insertByRating(rated.data(), &rated[count],
                           [](const auto& each) { return each.first; });
        }
        TranspositionTable::Entry found{
            .score = -beyondAny, .depth = static_cast<std::int16_t>(depth), .bound = Bound::Upper};
        for (int place = 0; place < count && found.score < beta && !m_budget->isExhausted();
             ++place) {
            const int index = rated[place].second;
            const int score = -search(after(node, Bits(1) << index), depth - 1, -beta,
                                      -std::max<int>(alpha, found.score));
            if (score > found.score) {
                found.score = static_cast<std::int16_t>(score);
                found.move = static_cast<std::int16_t>(index);
            }
        }
        if (found.score > alpha)
            found.bound = found.score >= beta ? Bound::Lower : Bound::Exact;
        return found;
    }

    int evaluate(const Node& node) const
    {
        constexpr int worthOfTurn = 25;
        const Position<Size>& position = node.position;
        return std::clamp(node.lines + worthOfThreats(m_grid, position) + worthOfTurn,
                          position.other.room ? -Opinion::highestScore : 0,
                          position.own.room ? Opinion::highestScore : 0);
    }

    static std::uint64_t keyOf(const Position<Size>& position)
    {
        return hashed(hashed(0, position.free), position.own.marks);
    }

    void report(Node node, const Opinion& opinion, int depth) const
    {
        if (!m_budget->hasListener())
            return;
        SearchReport report = opinion.report(depth, m_budget->nodes());
        for (Bits move = m_grid.bitOf(opinion.move); move && std::ssize(report.line) < depth;) {
            report.line.push_back(m_grid.cellOf(move));
            if (move & node.position.own.threats)
                break;
            node = after(node, move);
            move = favouriteIn(node.position);
        }
        m_budget->report(report);
    }

    /// The move that the search has chosen here, or none.
    Bits favouriteIn(const Position<Size>& position) const
    {
        if (const Bits wins = position.wins(m_grid))
            return onlyFirst(wins);
        const Bits moves = position.safeMoves(m_grid);
        if (!withoutFirst(moves))
            return moves;
        const int index = m_table.find(keyOf(position)).move;
        return index < 0 ? Bits{} : moves & Bits(1) << index;
    }

    Grid<Size> m_grid;
    MoveOrder<Size> m_order;
    TranspositionTable m_table;
    Budget* m_budget = nullptr;
};

} // namespace noughts::gravity
