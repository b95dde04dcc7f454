#include "engine/coach/OnlyMove.h"

#include "engine/search/Instinct.h"
#include "engine/search/SearchMethods.h"
#include "engine/search/general/Probe.h"

#include <tuple>

namespace noughts {
namespace {

/// A position that takes longer to check is passed over.
constexpr std::uint64_t nodesForACheck = 150'000;

class WinChecker {
public:
    WinChecker(int plies, Solver& solver, Budget& budget)
        : m_plies(plies), m_solver(solver), m_budget(budget)
    {
    }

    std::vector<Cell> solutionOf(const Board& board)
    {
        const Mark own = board.toMove();
        if (m_plies > 1 && !Glance::at(board)->forcedCells().empty())
            return {};
        // Such a solver would else spend its time on the long wins that most positions have.
        if (SearchMethods::of(board.rules()).measuresEveryWin() &&
            !m_solver.winsWithin(board, own, m_plies, m_budget).isWin)
            return {};
        const Verdict glance = within(glanceNodes(board), board);
        if (glance.value != Value::Win || glance.mostPlies.value_or(m_plies) < m_plies ||
            glance.mostPlies > m_plies + 4)
            return {};
        const Verdict quickest = m_solver.measure(board, glance, m_budget, m_plies);
        if (quickest.plies != m_plies)
            return {};

        // Where all can be solved, every other move is proved not to win. Elsewhere it is proved
        // not to win as soon, and a search for a slower win finds none.
        const bool canSolveAll = m_solver.canSolveAll(board);
        for (const Cell other : board.allowedCells()) {
            if (other == quickest.move)
                continue;
            const Board next = after(board, other);
            const Value value =
                within(canSolveAll ? Budget::anyNodes : glanceNodes(board), next).value;
            if (value == Value::Loss || m_budget.isExhausted() ||
                (value == Value::Unknown &&
                 (canSolveAll || m_solver.winsWithin(next, own, m_plies - 1, m_budget).isWin)))
                return {};
        }
        return playOut(board);
    }

private:
    static std::uint64_t glanceNodes(const Board& board)
    {
        return isSmall(board.rules()) ? 3000 : 300;
    }

    Verdict within(std::uint64_t nodes, const Board& board)
    {
        return m_budget.within(1, nodes, [&] { return m_solver.solve(board, m_budget); });
    }

    std::vector<Cell> playOut(Board board)
    {
        std::vector<Cell> line;
        for (Value value = Value::Win; !board.isOver(); value = reversed(value)) {
            const Verdict verdict = m_solver.measure(board, {value, naturalMove(board)}, m_budget);
            if (!verdict.plies)
                return {};
            line.push_back(*verdict.move);
            std::ignore = board.play(*verdict.move);
        }
        return line;
    }

    int m_plies;
    Solver& m_solver;
    Budget& m_budget;
};

} // namespace

std::vector<Cell> onlyWinIn(const Board& board, int plies, Solver& solver, Budget& budget)
{
    return budget.within(1, nodesForACheck * std::max(1, plies - 6),
                         [&] { return WinChecker(plies, solver, budget).solutionOf(board); });
}

bool othersLose(const Board& board, Cell move, Solver& solver, Budget& budget)
{
    return std::ranges::all_of(choicesOf(board), [&](Cell other) {
        return other == move || solver.solve(after(board, other), budget).value == Value::Win;
    });
}

} // namespace noughts
