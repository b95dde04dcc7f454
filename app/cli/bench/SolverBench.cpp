#include "app/cli/Stopwatch.h"
#include "app/cli/bench/Benchmarks.h"
#include "engine/records/GameText.h"
#include "engine/search/solver/Solver.h"

namespace noughts {
namespace {

using namespace std::chrono_literals;

std::vector<Rules> publishedGames()
{
    return {{4, 4, 3}, {6, 5, 4}, {6, 6, 4}, {4, 4, 4}, {5, 5, 4},
            {5, 5, 5}, {6, 6, 5}, {8, 4, 4}, {9, 4, 4}, {7, 7, 5}};
}

struct TimedValue {
    Value value = Value::Unknown;
    double seconds = 0;
};

TimedValue solveAfresh(const Board& board)
{
    TimedValue timed;
    timed.seconds = secondsFor([&] {
        Budget budget({.time = 60s}, {});
        timed.value = Solver(Solver::ampleMemory).solve(board, budget).value;
    });
    return timed;
}

void reportSolve(const BenchReport& report, const Board& board, const TimedValue& timed)
{
    report(QString::fromStdString(gameText(board)) + ", " +
               QString::fromUtf8(valueName(timed.value)),
           timed.seconds, "s");
}

} // namespace

void benchSolver(const BenchReport& report)
{
    for (const Rules& rules : publishedGames()) {
        const Board board(rules);
        const Board turned({rules.height(), rules.width(), rules.winLength()});
        reportSolve(report, board, solveAfresh(board));
        if (turned != board)
            reportSolve(report, turned, solveAfresh(turned));
    }
}

void benchOpenings(const BenchReport& report)
{
    for (const Rules& rules : publishedGames()) {
        for (const Cell cell : Board(rules).freeCells()) {
            const bool isMirrored = 2 * cell.column >= rules.width() ||
                                    2 * cell.row >= rules.height() ||
                                    (rules.width() == rules.height() && cell.row > cell.column);
            if (Board board(rules); !isMirrored && !board.play(cell))
                reportSolve(report, board, solveAfresh(board));
        }
    }
}

} // namespace noughts
