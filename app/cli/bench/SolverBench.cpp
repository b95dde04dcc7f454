#include "app/cli/Stopwatch.h"
#include "app/cli/bench/Benchmarks.h"
#include "engine/records/GameText.h"
#include "engine/search/Solver.h"

namespace noughts {
namespace {

using namespace std::chrono_literals;

/// Each rectangle either way up.
std::vector<Rules> publishedGames()
{
    return {{4, 4, 3}, {6, 5, 4}, {5, 6, 4}, {6, 6, 4}, {4, 4, 4}, {5, 5, 4}, {5, 5, 5},
            {6, 6, 5}, {8, 4, 4}, {4, 8, 4}, {9, 4, 4}, {4, 9, 4}, {7, 7, 5}};
}

void solveAfresh(const BenchReport& report, const Board& board)
{
    Value value = Value::Unknown;
    const double seconds = secondsFor([&] {
        Budget budget({.time = 60s}, {});
        value = Solver(Solver::ampleMemory).solve(board, budget).value;
    });
    report(QString::fromStdString(gameText(board)) + ", " + QString::fromUtf8(valueName(value)),
           seconds, "s");
}

} // namespace

void benchSolver(const BenchReport& report)
{
    for (const Rules& rules : publishedGames())
        solveAfresh(report, Board(rules));
}

void benchOpenings(const BenchReport& report)
{
    for (const Rules& rules : publishedGames()) {
        for (const Cell cell : Board(rules).freeCells()) {
            const bool isMirrored = 2 * cell.column >= rules.width() ||
                                    2 * cell.row >= rules.height() ||
                                    (rules.width() == rules.height() && cell.row > cell.column);
            if (Board board(rules); !isMirrored && !board.play(cell))
                solveAfresh(report, board);
        }
    }
}

} // namespace noughts
