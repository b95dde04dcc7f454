#include "app/cli/Answers.h"
#include "app/cli/Watch.h"
#include "app/wording/GameWords.h"
#include "engine/search/SearchMethods.h"
#include "engine/search/Solver.h"

namespace noughts {
namespace {

void declareSolve(Arguments& arguments)
{
    declareSearch(arguments);
    arguments.addOption("no-book", Cli::tr("Prove it afresh, without the opening book."));
}

int runSolve(const Arguments& arguments)
{
    std::ignore = arguments.seed(); // A proof needs none, but a bad one is still refused.
    Solver solver(Solver::ampleMemory);
    Limits limits = arguments.limits(std::nullopt);
    limits.usesBook = !arguments.has("no-book");
    return answerEach(arguments, [&](const Game& game) -> Answer {
        Watch watch;
        Budget budget = watch.budget(limits);
        Verdict verdict = solver.solve(game.board(), budget);
        // Where it is not promised, the length is worth only a part of the work that the value
        // took.
        const bool needsLength = SearchMethods::of(game.rules()).measuresEveryWin();
        constexpr std::uint64_t leastNodesToMeasure = 200'000;
        const std::uint64_t nodes = budget.nodes();
        const Verdict shortest = budget.within(
            1, needsLength ? Budget::anyNodes : std::max(leastNodesToMeasure, nodes / 4),
            [&] { return solver.measure(game.board(), verdict, budget); });
        if (shortest.plies)
            verdict = shortest;
        else if (needsLength && verdict.value != Value::Draw)
            verdict = {};
        const QString value = QString::fromUtf8(valueName(verdict.value));
        return {
            {{"value", value},
             {"move", cellOrNull(verdict.move)},
             {"plies", verdict.plies && verdict.value != Value::Draw ? QJsonValue(*verdict.plies)
                                                                     : QJsonValue()},
             {"nodes", static_cast<qint64>(needsLength ? budget.nodes() : nodes)}},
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
        declareSolve, runSolve};
}

} // namespace noughts
