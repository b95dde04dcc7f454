#include "engine/games/gravity/solver/RootSearch.h"

#include "engine/search/Instinct.h"

namespace noughts::gravity {

RootSearch::RootSearch(const Board& board, Prover& prover, const Book* book)
    : m_board(board), m_prover(prover)
{
    const int free = board.freeCount();
    for (const Cell cell : board.allowedCells()) {
        Bounds bounds{-winWith(free - 1), winWith(free - 2)};
        m_board.explore(cell);
        if (m_board.outcome().result == winFor(board.toMove()))
            bounds = {winWith(free), winWith(free)};
        else if (book)
            bounds.narrow(-book->boundsOf(m_board));
        m_board.takeBack();
        m_moves.push_back({cell, bounds});
    }
    std::ranges::stable_sort(m_moves, std::greater{},
                             [&](const Move& move) { return prover.promiseOf(board, move.cell); });
    if (book)
        limitTo(book->boundsOf(board).upper);
}

Bounds RootSearch::bounds() const
{
    Bounds whole = m_moves.front().bounds;
    for (const Move& move : m_moves)
        whole = {std::max(whole.lower, move.bounds.lower),
                 std::max(whole.upper, move.bounds.upper)};
    return whole;
}

Cell RootSearch::best() const
{
    // Where every move loses at once, a person still blocks.
    if (const int upper = bounds().upper; upper < 0 && pliesOf(upper, m_board.freeCount()) == 2)
        return naturalMove(m_board);
    const auto merit = [](const Move& move) {
        return std::pair(move.bounds.lower, move.bounds.upper);
    };
    return std::ranges::max_element(m_moves, {}, merit)->cell;
}

Verdict RootSearch::verdict() const
{
    const Bounds known = bounds();
    if (!known.hasValue())
        return {};
    if (known.lower == 0)
        return {Value::Draw, best()};
    const bool wins = known.lower > 0;
    const int longest = pliesOf(wins ? known.lower : known.upper, m_board.freeCount());
    return {wins ? Value::Win : Value::Loss, best(),
            known.isExact() ? std::optional(longest) : std::nullopt, longest};
}

void RootSearch::limitTo(int upper)
{
    for (Move& move : m_moves)
        move.bounds.narrow({.upper = upper});
}

void RootSearch::test(Move& move, int target, Budget& budget)
{
    if (move.bounds.answerTo(target))
        return;
    m_board.explore(move.cell);
    if (const auto reply = m_prover.bound(m_board, 1 - target, budget))
        (-*reply >= target ? move.bounds.lower : move.bounds.upper) = -*reply;
    m_board.takeBack();
}

std::optional<bool> RootSearch::reaches(int target, Budget& budget)
{
    const auto testAll = [&] {
        for (auto move = m_moves.begin(); move != m_moves.end() && bounds().lower < target; ++move)
            test(*move, target, budget);
    };
    // What needs no search comes first.
    budget.within(1, 0, testAll);
    testAll();
    if (!bounds().answerTo(target))
        return std::nullopt;
    return bounds().lower >= target;
}

void RootSearch::deepen(Budget& budget)
{
    for (int free = m_board.freeCount(); !bounds().isExact(); free -= 2) {
        if (!reaches(std::max(1, winWith(free)), budget) ||
            !reaches(std::min(0, 1 - winWith(free - 1)), budget))
            return;
    }
}

void RootSearch::findValue(Budget& budget)
{
    constexpr std::uint64_t nodesForShortWins = 100;
    // With more, a search to the end of the game never comes back.
    constexpr int mostCellsToExhaust = 100;
    const auto exhaust = [&] {
        if (reaches(1, budget) == false)
            reaches(0, budget);
    };
    const int free = m_board.freeCount();
    std::uint64_t nodes = nodesForShortWins;
    do {
        budget.within(1, nodes, [&] { deepen(budget); });
        if (free <= mostCellsToExhaust)
            budget.within(1, free <= solvableCells ? Budget::anyNodes : nodes, exhaust);
        nodes *= 2;
    } while (!bounds().hasValue() && !budget.isExhausted());
}

void RootSearch::findScore(Budget& budget)
{
    // A slow win is the easiest to prove, and what that leaves in the table helps with the next.
    for (Bounds known = bounds(); !known.isExact(); known = bounds()) {
        if (!reaches(known.upper > 0 ? std::max(known.lower, 0) + 1 : known.upper, budget))
            return;
    }
}

void RootSearch::sift(int target, Budget& budget)
{
    for (auto left = m_moves.size(); Move & move : m_moves) {
        budget.within(1.0 / static_cast<double>(left--), Budget::anyNodes,
                      [&] { test(move, target, budget); });
    }
}

} // namespace noughts::gravity
