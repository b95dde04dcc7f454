#include "app/cli/Answers.h"
#include "app/storage/GameFiles.h"
#include "app/wording/UserError.h"

namespace noughts {
namespace {

void declareConvert(Arguments& arguments)
{
    arguments.addPositional("GAME",
                            Cli::tr("Game text or a file, or - for one line of standard input."));
    arguments.addPositional("OUT", Cli::tr("The file to write: .sgf, .psq or .txt."));
    declareJson(arguments);
}

int runConvert(const Arguments& arguments)
{
    QStringList words = arguments.positionals();
    if (words.size() < 2)
        throw UserError(Cli::tr("A game and a file to write are needed."));
    const QString path = words.takeLast();
    const QString game = words.join(u' ');
    GameFiles::write(game == u'-'
                         ? withWarnings(GameFiles::fromText(terminal::readLine().value_or("")))
                         : loadGame(game),
                     path);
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
