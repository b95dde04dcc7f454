#include "app/cli/Answers.h"
#include "app/cli/ConsoleGame.h"
#include "app/storage/Archive.h"

namespace noughts {
namespace {

void declarePlay(Arguments& arguments)
{
    arguments.addPositional("[GAME]",
                            Cli::tr("The position that rounds start from (default 3x3)."));
    arguments.addPlayerOptions();
    arguments.addOption("rounds", Cli::tr("Play this many rounds without asking."), "N");
    arguments.addOption("swap", Cli::tr("Swap sides after each round."));
    arguments.addSearchOptions();
}

int runPlay(const Arguments& arguments)
{
    const QStringList words = arguments.positionals();
    const Game opening = words.isEmpty() ? Game() : loadGame(words.join(u' ')).game;
    const Lineup players = arguments.lineup().value_or(Lineup{});
    const auto rounds = arguments.number("rounds", 1, INT_MAX);

    Archive archive(Archive::Owner::Terminal);
    if (!archive.warning().isEmpty())
        terminal::warn(archive.warning());
    QObject::connect(&archive, &Archive::warningChanged, [](const QString& warning) {
        if (!warning.isEmpty())
            terminal::warn(warning);
    });
    Session session(archive, arguments.seed());
    // Whatever the terminal has printed is in the store.
    QObject::connect(&session, &Session::changed, &archive, &Archive::flush);
    session.tempo().limits = arguments.limits();
    session.setSwapsEachRound(arguments.has("swap"));
    session.start(opening, players);
    ConsoleGame(session, rounds).run();
    return 0;
}

} // namespace

Command playCommand()
{
    return {"play", Cli::tr("Play in the terminal."), declarePlay, runPlay};
}

} // namespace noughts
