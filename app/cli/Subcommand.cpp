#include "app/cli/Subcommand.h"

#include "app/cli/Terminal.h"
#include "app/wording/Language.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

QString overview(const QList<Subcommand>& commands)
{
    QString text =
        Cli::tr("Tic-tac-toe, from 3x3 to gomoku. Each command has its own --help.") + u'\n';
    for (const Subcommand& command : commands)
        text += "\n  " + command.name.leftJustified(10) + command.summary;
    return text;
}

int dispatch(QStringList words)
{
    const QList<Subcommand> commands{
        playCommand(),    showCommand(),    moveCommand(),    solveCommand(),   hintCommand(),
        analyseCommand(), reviewCommand(),  puzzleCommand(),  convertCommand(), sheetCommand(),
        collectCommand(), exploreCommand(), historyCommand(), matchCommand(),   benchCommand()};
    const QString name = words.value(1);
    QStringList names;
    for (const Subcommand& command : commands) {
        names << command.name;
        if (command.name != name)
            continue;
        Arguments arguments(command.summary, name);
        command.declare(arguments);
        words.removeAt(1);
        arguments.parse(words);
        return command.run(arguments);
    }

    if (name.startsWith(u'-') || name == "help") {
        Arguments arguments(overview(commands));
        arguments.addPositional("COMMAND", names.join(", "));
        arguments.parse({words.first(), name == "help" ? "--help" : name});
    }
    const QString problem = name.isEmpty() ? Cli::tr("A command is needed.")
                                           : Cli::tr("\"%1\" is not a command.").arg(name);
    throw UserError(problem + u' ' + Cli::tr("Choose from: %1.").arg(names.join(", ")));
}

} // namespace

int Cli::run(const QStringList& words)
{
    // JSON is for programs, so nothing in it is translated.
    const Language language(words.contains("--json") ? "en" : Language::chosen());
    try {
        return dispatch(words);
    } catch (const UserError& error) {
        terminal::warn(error.message());
        return badInput;
    }
}

} // namespace noughts
