#include "engine/games/gravity/GravityBest.h"

namespace noughts::gravity {
namespace {

int leastOf(const Bounds& bounds)
{
    return bounds.lower;
}

int mostOf(const Bounds& bounds)
{
    return bounds.upper;
}

/// A move that may still win comes first, and then one that is proved not to lose.
int prospectOf(const Bounds& bounds)
{
    return 2 * std::clamp(bounds.upper, -1, 1) + std::clamp(bounds.lower, -1, 1);
}

} // namespace

SearchResult GravityBest::search(const Board& board, const Limits& limits, Rng& random,
                                 std::stop_token stop)
{
    Budget budget(limits, std::move(stop));
    const bool isMinimax = m_strength == Strength::Light || !limits.excluded.empty();
    const Cell move =
        isMinimax ? m_minimax.think(board, budget, random).move : choose(board, budget, random);
    return {move, budget.nodes()};
}

Cell GravityBest::choose(const Board& board, Budget& budget, Rng& random)
{
    // Choosing among moves that keep the value is not worth a long wait.
    constexpr std::uint64_t nodesForStyle = 100'000;
    constexpr std::uint64_t nodesAmongEquals = 10'000;
    const Book* book = budget.usesBook() ? Book::builtInFor(board) : nullptr;
    // Any other move, however good, might lead to where the book has nothing.
    if (book) {
        const Bounds known = book->boundsOf(board);
        if (const auto moves = book->movesIn(board);
            !moves.empty() && (known.upper >= 0 || known.isExact()))
            return pickAny(moves, random);
    }

    RootSearch root(board, m_provers.of(board.rules(), budget.memory() / 2), book);
    const bool isSolvable = board.freeCount() <= solvableCells;
    budget.within(isSolvable ? 0.92 : 0.3, Budget::anyNodes, [&] { root.findValue(budget); });
    if (!root.bounds().hasValue())
        return chooseAmong(board, root, prospectOf, budget, random);

    budget.within(0.7, nodesForStyle, [&] {
        root.findScore(budget);
        root.sift(root.bounds().lower, budget);
    });
    const bool isVagueLoss = root.bounds().upper < 0 && !root.bounds().isExact();
    return budget.within(1, nodesAmongEquals, [&] {
        return chooseAmong(board, root, isVagueLoss ? mostOf : leastOf, budget, random);
    });
}

Cell GravityBest::chooseAmong(const Board& board, const RootSearch& root,
                              int (*merit)(const Bounds&), Budget& budget, Rng& random)
{
    const auto meritOf = [&](const RootSearch::Move& move) { return merit(move.bounds); };
    const RootSearch::Move best = std::ranges::max(root.moves(), {}, meritOf);
    std::vector<Cell> worse;
    for (const RootSearch::Move& move : root.moves()) {
        if (meritOf(move) < meritOf(best))
            worse.push_back(move.cell);
    }
    if (worse.size() + 1 == root.moves().size())
        return best.cell;
    budget.exclude(std::move(worse));
    return m_minimax.think(board, budget, random).move;
}

} // namespace noughts::gravity
