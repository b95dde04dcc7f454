#include "app/cli/Answers.h"
#include "app/cli/Watch.h"
#include "app/wording/GameWords.h"
#include "engine/search/solver/Solver.h"

namespace noughts {
namespace {

int runSolve(const Arguments& arguments)
{
    std::ignore = arguments.seed(); // A proof needs none, but a bad one is still refused.
    Solver solver(Solver::ampleMemory);
    const Limits limits = arguments.limits(std::nullopt);
    return answerEach(arguments, [&](const Game& game) -> Answer {
        Watch watch;
        Budget budget = watch.budget(limits);
        const Verdict verdict = solver.solve(game.board(), budget);
        const QString value = QString::fromUtf8(valueName(verdict.value));
        return {{{"value", value},
                 {"move", cellOrNull(verdict.move)},
                 {"nodes", static_cast<qint64>(budget.nodes())}},
                verdict.move ? value + u' ' + GameWords::cell(*verdict.move) : value};
    });
}

} // namespace

Subcommand solveCommand()
{
    return {
        "solve",
        Cli::tr(
            "Prove the value for the side to move. There is no time limit unless one is given."),
        declareSearch, runSolve};
}

} // namespace noughts
