#include "app/cli/Answers.h"
#include "app/cli/Terminal.h"
#include "app/cli/bench/Benchmarks.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

struct Suite {
    const char* name;
    void (*run)(const BenchReport& report, const std::optional<Rules>& only);
};

template <void (*Bench)(const BenchReport&)>
void onItsOwnBoards(const BenchReport& report, const std::optional<Rules>& /*only*/)
{
    Bench(report);
}

constexpr std::array benchSuites{Suite{"speed", onItsOwnBoards<benchSpeed>},
                                 Suite{"solver", onItsOwnBoards<benchSolver>},
                                 Suite{"openings", onItsOwnBoards<benchOpenings>},
                                 Suite{"coach", benchCoach},
                                 Suite{"ladder", benchLadder},
                                 Suite{"child", benchChild}};

QStringList suiteNames()
{
    QStringList names;
    for (const Suite& suite : benchSuites)
        names << suite.name;
    return names;
}

void declareBench(Arguments& arguments)
{
    arguments.addPositional(
        "[SUITE...]", Cli::tr("Any of: %1 (default: the first two).").arg(suiteNames().join(", ")));
    arguments.addOption("rules", Cli::tr("The only rules to measure, in coach, ladder and child."),
                        "RULES");
    declareJson(arguments);
}

int runBench(const Arguments& arguments)
{
    const BenchReport report = [&](const QString& name, double value, const QString& unit) {
        if (arguments.has("json"))
            terminal::print(QJsonObject{{"name", name}, {"value", value}, {"unit", unit}});
        else
            terminal::print(QString("%1 %2 %3").arg(name, -44).arg(value, 12, 'f', 3).arg(unit));
    };
    const std::optional<Rules> only = arguments.rules();
    QStringList chosen = arguments.positionals();
    if (chosen.isEmpty())
        chosen << "speed" << "solver";
    for (const QString& name : chosen) {
        if (!suiteNames().contains(name)) {
            throw UserError(Cli::tr("\"%1\" is not a benchmark. Choose from: %2.")
                                .arg(name, suiteNames().join(", ")));
        }
    }
    for (const QString& name : chosen)
        benchSuites.at(suiteNames().indexOf(name)).run(report, only);
    return 0;
}

} // namespace

Subcommand benchCommand()
{
    return {"bench", Cli::tr("Measure speed and strength."), declareBench, runBench};
}

} // namespace noughts
