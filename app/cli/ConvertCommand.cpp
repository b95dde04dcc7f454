#include "app/cli/Answers.h"
#include "app/files/GameFiles.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

void declareConvert(Arguments& arguments)
{
    arguments.addPositional("GAME",
                            Cli::tr("Game text or a file, or - for one line of standard input."));
    arguments.addPositional("OUT", Cli::tr("The file to write: .sgf, .psq or .txt."));
    arguments.addRecordOptions();
    declareJson(arguments);
}

int runConvert(const Arguments& arguments)
{
    QStringList words = arguments.positionals();
    if (words.size() < 2)
        throw UserError(Cli::tr("A game and a file to write are needed."));
    const QString path = words.takeLast();
    const QString game = words.join(u' ');
    const TreeRecord whole =
        pickGame(arguments, game == u'-' ? GameSource::ofText(terminal::readLine().value_or(""))
                                         : sourceOf(arguments, game));
    if (const QString warning = GameFiles::write(whole, whole.record, path); !warning.isEmpty())
        terminal::warn(Cli::tr("Warning: %1").arg(warning));
    if (arguments.has("json"))
        terminal::print(QJsonObject{{"file", path}});
    return 0;
}

} // namespace

Command convertCommand()
{
    return {"convert", Cli::tr("Write a game as SGF, psq or game text."), declareConvert,
            runConvert};
}

} // namespace noughts
