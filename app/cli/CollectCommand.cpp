#include "app/cli/Answers.h"
#include "app/cli/Collecting.h"
#include "app/cli/Watch.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

void declareCollect(Arguments& arguments)
{
    arguments.addPositional("PATH...", Cli::tr("Files and folders of games. With none, it reads "
                                               "what has changed in those added before."));
    arguments.addOption("rules", Cli::tr("The rules of games that name none."), "RULES");
    arguments.addOption("remove", Cli::tr("Take these sources out of the collection."));
    arguments.addOption("list", Cli::tr("List the sources."));
    arguments.addOption("rebuild", Cli::tr("Make the index again from the sources."));
    declareJson(arguments);
}

void printSource(const Arguments& arguments, const Collection::Source& source)
{
    constexpr std::array states{"whole", "partial", "missing"};
    const QString state = states.at(static_cast<int>(source.state));
    const bool isOwn = source.path.isEmpty();
    const QString name = isOwn ? Cli::tr("Your own rounds") : QDir::toNativeSeparators(source.path);
    printAnswer(
        arguments,
        {{{"path", isOwn ? QJsonValue() : source.path}, {"games", source.games}, {"state", state}},
         QStringList{QString::number(source.games), state, name}.join(u'\t')});
}

CollectingReport changeCollection(const Collection& collection, const Arguments& arguments)
{
    const QStringList paths = arguments.positionals();
    const Watch watch;
    if (arguments.has("remove"))
        return collection.remove(paths, collectingInTerminal());
    if (arguments.has("rebuild"))
        return collection.rebuild(collectingInTerminal());
    if (paths.isEmpty() && !collection.hasSources())
        throw UserError(Cli::tr("A file or a folder is needed."));
    return paths.isEmpty() ? collection.update(collectingInTerminal())
                           : collection.add(paths, arguments.rules(), collectingInTerminal());
}

int runCollect(const Arguments& arguments)
{
    const Collection collection;
    const QStringList paths = arguments.positionals();
    if ((arguments.has("list") || arguments.has("rebuild")) && !paths.isEmpty())
        throw UserError(Cli::tr("\"%1\" was not expected.").arg(paths.first()));
    if ((arguments.has("remove") || arguments.has("rules")) && paths.isEmpty())
        throw UserError(Cli::tr("A file or a folder is needed."));
    if (arguments.has("list")) {
        catchUpInTerminal(collection);
        for (const auto& source : repairing(collection, [&] { return collection.sources(); }))
            printSource(arguments, source);
        return 0;
    }
    const CollectingReport report = changeCollection(collection, arguments);
    if (!paths.isEmpty() && report.failures.size() >= paths.size())
        throw UserError(report.failures.first());
    printWarnings(report);
    if (arguments.has("remove"))
        printAnswer(arguments, {{{"removed", paths.size()}},
                                Cli::tr("Sources removed: %1").arg(paths.size())});
    else
        printAnswer(arguments,
                    {{{"added", report.added}}, Cli::tr("Games added: %1").arg(report.added)});
    if (report.isCancelled)
        return Watch::interruptedStatus;
    return report.failures.isEmpty() || paths.isEmpty() ? 0 : Cli::badInput;
}

} // namespace

Subcommand collectCommand()
{
    return {"collect", Cli::tr("Add the games in files and folders to your collection."),
            declareCollect, runCollect};
}

} // namespace noughts
