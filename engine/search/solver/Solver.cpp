#include "engine/search/solver/Solver.h"

#include "engine/search/lines/LinePosition.h"

#include <algorithm>
#include <cmath>

namespace noughts {
namespace {

/// For a position in which any move keeps the value.
Cell naturalMove(const Board& board)
{
    const LinePosition position(board);
    std::vector<int> cells = position.forcedCells();
    if (cells.empty())
        cells = position.freeCells();
    return board.rules().cellAt(
        std::ranges::max(cells, {}, [&](int cell) { return position.urgency(cell); }));
}

/// The Erdős–Selfridge potential of a side's lines on each free cell, and last on the whole board.
std::vector<double> potentials(const LinePosition& position, Mark mark)
{
    std::vector<double> sums(position.rules().cellCount() + 1);
    for (const int cell : position.freeCells()) {
        for (const int line : position.lines().through(cell)) {
            if (const int missing = position.missing(mark, line); position.isOpen(mark, line)) {
                sums[cell] += std::ldexp(1, -missing);
                sums.back() += std::ldexp(1, -missing) / missing;
            }
        }
    }
    return sums;
}

} // namespace

Verdict Solver::solve(const Board& board, Budget& budget)
{
    if (board.isOver())
        return {board.outcome().result == Result::Draw ? Value::Draw : Value::Loss, std::nullopt,
                0};
    const auto small = SmallBoard::of(board);
    return small ? solveSmall(board, *small, budget) : solveLarge(board, budget);
}

Verdict Solver::solveSmall(const Board& board, const SmallBoard& small, Budget& budget)
{
    const Proof attack = m_prover.prove(small, board.toMove(), budget);
    if (attack.answer == Proof::Answer::Unknown)
        return {};
    if (attack.answer == Proof::Answer::Wins)
        return {Value::Win, small.cellOf(attack.move)};
    // Strategy stealing: where an extra mark never hurts, no first move loses.
    if (board.ply() == 0 && small.isMonotone())
        return {Value::Draw, naturalMove(board)};

    const Proof defence = m_prover.prove(small, opponent(board.toMove()), budget);
    if (defence.answer == Proof::Answer::Unknown)
        return {};
    if (defence.answer == Proof::Answer::Wins)
        return {Value::Loss, naturalMove(board)};
    return {Value::Draw, defence.move < 0 ? naturalMove(board) : small.cellOf(defence.move)};
}

Verdict Solver::solveLarge(const Board& board, Budget& /*budget*/)
{
    constexpr double safelyBelowHalf = 0.5 - 1e-9;
    const LinePosition position(board);
    const std::vector<double> own = potentials(position, board.toMove());
    const std::vector<double> other = potentials(position, opponent(board.toMove()));
    const int block =
        std::ranges::max(position.freeCells(), {}, [&](int cell) { return other[cell]; });
    if (own.back() < safelyBelowHalf && other.back() - other[block] < safelyBelowHalf)
        return {Value::Draw, board.rules().cellAt(block)};
    return {};
}

Verdict Solver::measure(const Board& board, Verdict verdict, Budget& budget)
{
    const bool wins = verdict.value == Value::Win;
    if (verdict.plies || (!wins && verdict.value != Value::Loss))
        return verdict;
    const auto small = SmallBoard::of(board);
    if (!small)
        return verdict;
    for (int moves = 1;; ++moves) {
        const Proof proof =
            m_prover.prove(*small, wins ? board.toMove() : opponent(board.toMove()), budget, moves);
        if (proof.answer == Proof::Answer::Unknown)
            return verdict;
        const bool isFound = proof.answer == Proof::Answer::Wins;
        if (isFound == wins && proof.move >= 0)
            verdict.move = small->cellOf(proof.move);
        if (isFound) {
            verdict.plies = 2 * moves - static_cast<int>(wins);
            return verdict;
        }
    }
}

} // namespace noughts
