#include "engine/coach/Puzzle.h"

#include "engine/coach/PuzzleGames.h"
#include "engine/search/lines/Instinct.h"
#include "engine/search/lines/LinePosition.h"

namespace noughts {
namespace {

/// A position that takes longer to check is passed over.
constexpr std::uint64_t nodesForACheck = 150'000;

class PuzzleChecker {
public:
    PuzzleChecker(int plies, Solver& solver, Budget& budget)
        : m_plies(plies), m_solver(solver), m_budget(budget)
    {
    }

    /// Empty unless the position is a puzzle.
    std::vector<Cell> solutionOf(const Board& board)
    {
        const Mark own = board.toMove();
        if (m_plies > 1 && !LinePosition(board).forcedCells().empty())
            return {};
        const Verdict glance = within(glanceNodes(board), board);
        if (glance.value != Value::Win || glance.mostPlies.value_or(m_plies) < m_plies ||
            glance.mostPlies > m_plies + 4)
            return {};
        const Verdict quickest = m_solver.measure(board, glance, m_budget, m_plies);
        if (quickest.plies != m_plies)
            return {};

        // Where the Prover serves, every other move is proved not to win. Elsewhere it is proved
        // not to win as soon, and a search for a slower win finds none.
        const bool canSolveAll = SmallBoard::of(board).has_value();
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

std::optional<Puzzle> makePuzzle(const Rules& rules, int plies, Judge& judge, Budget& budget,
                                 Rng& random)
{
    constexpr int mostGames = 4000;
    // Lifelike games make better puzzles, but casual ones yield one far sooner.
    constexpr int lifelikeGames = 6;
    PuzzleChecker checker(plies, judge.solver(), budget);
    Minimax minimax(SearchProfile::strongest());
    for (int games = 0; games < mostGames && plies < rules.cellCount() && !budget.isExhausted();
         ++games) {
        Game game = games < lifelikeGames ? lifelikeGame(rules, minimax, budget, random)
                                          : casualGame(rules, budget, random);
        // Wins come late in a game, and no earlier than the winner's last few moves.
        const int earliest = isSmall(rules) ? 0 : std::max(0, game.length() - 2 * plies - 4);
        for (int ply = earliest; ply < game.length() && !budget.isExhausted(); ++ply) {
            game.seek(ply);
            auto solution = budget.within(1, nodesForACheck * std::max(1, plies - 6),
                                          [&] { return checker.solutionOf(game.board()); });
            if (!solution.empty()) {
                game.truncate();
                return Puzzle{game, std::move(solution)};
            }
        }
    }
    return std::nullopt;
}

} // namespace noughts
