#include "app/cli/Answers.h"
#include "app/cli/ConsoleGame.h"
#include "app/cli/NetworkConsole.h"
#include "app/network/Guest.h"
#include "app/network/Host.h"
#include "app/options/Termination.h"
#include "app/play/People.h"
#include "app/session/Names.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"

#include <QScopeGuard>

namespace noughts {
namespace {

void declarePlay(Arguments& arguments)
{
    arguments.addPositional(
        "[GAME]",
        Cli::tr("The position that rounds start from (default 3x3), or a game such as %1.")
            .arg("ultimate, gravity, misere, vanishing"));
    arguments.addPlayerOptions();
    arguments.addTermsOptions();
    arguments.addRecordOptions();
    arguments.addOption("play-on", Cli::tr("The computer never resigns."));
    arguments.addOption("rounds", Cli::tr("Play this many rounds without asking."), "N");
    arguments.addOption("swap",
                        Cli::tr("Swap sides after each round, as a network match always does."));
    arguments.addOption(
        "listen", Cli::tr("Host a match for the side that is remote. Port 0 takes a free one."),
        "ADDRESS:PORT");
    arguments.addOption("join", Cli::tr("Take the other seat of a hosted match."), "INVITATION");
    arguments.addOption("as", Cli::tr("Who plays that seat (default human)."), "PLAYER");
    arguments.addOption("name", Cli::tr("Your name in a network match."), "NAME");
    arguments.addSearchOptions();
}

/// Says why a program has forfeited. One that cannot be told of the game ends the sitting instead.
void watchEngines(const Table& table)
{
    QObject::connect(&table, &Table::playerFailed, &table, [&table](const QString& problem) {
        if (table.state() == Table::State::Thinking)
            QCoreApplication::exit(Cli::badInput);
        else
            terminal::warn(problem);
    });
}

int runMatchConsole(NetworkMatch& match, Store& store, std::optional<qint64> rounds)
{
    watchEngines(match.table());
    const int status = NetworkConsole(match, store, rounds).run();
    if (!match.table().problem().isEmpty())
        throw UserError(match.table().problem());
    return status;
}

/// There is nobody to ask, so a new name never takes over a record.
Participant personCalled(const QString& name, Store& store)
{
    People people(store);
    const auto userHasRecord = [id = people.user().id()](const Database& all) {
        return peopleTable::hasRecord(all, id);
    };
    const auto [hasRecord, problem] = store.query(userHasRecord).result();
    store.flush(); // The names may have come only now.
    return people.called(name, people.user().name.isEmpty() && !hasRecord && problem.isEmpty());
}

int playOverNetwork(const Arguments& arguments, const Contest& beginning, Store& store,
                    PlayerFactory& factory)
{
    std::optional<qint64> rounds = arguments.number("rounds", 1, INT_MAX);
    NetworkMatch::Setting setting{store, factory, {}, {.absence = std::chrono::seconds(60)}};
    const auto seat = [&](const Participant& player) {
        const QString name = tidyName(arguments.text("name"));
        setting.player = player;
        setting.player.name = name;
        if (player.isHuman())
            setting.player =
                name.isEmpty() ? People(store).named(player) : personCalled(name, store);
    };
    if (arguments.has("join")) {
        seat(arguments.player("as").value_or(Participant{}));
        if (setting.player.isRemote || arguments.has("listen") || arguments.lineup() ||
            !arguments.positionals().isEmpty() || arguments.has("opening") ||
            arguments.has("clock"))
            throw UserError(Cli::tr("With --join, the host chooses the game and the sides. Say who "
                                    "plays here with --as."));
        Guest guest(setting, Invitation::parse(arguments.text("join")));
        return runMatchConsole(guest, store, rounds);
    }

    const Lineup players = arguments.lineup().value_or(Lineup{{}, {.isRemote = true}});
    if (players.x.isRemote == players.o.isRemote || !arguments.has("listen"))
        throw UserError(
            Cli::tr("To host a match, give --listen and make exactly one side remote."));
    requireOpen(beginning.board());
    const Mark own = players.x.isRemote ? Mark::O : Mark::X;
    seat(players[own]);
    const Invitation address = Invitation::parseAddress(arguments.text("listen"));
    const auto kept = store.askMatch(MatchKey::ofHost(address.port)).result();
    Host host(setting, address, beginning, own, kept);
    store.flush(); // The invitation must outlast a kill.
    NetworkConsole::printInvitation(host);
    return runMatchConsole(host, store, rounds || players[own].isHuman() ? rounds : 1);
}

/// Each as game text, from which it can be played on or saved.
void printUnsaved(Store& store)
{
    for (const Round& round : store.awaitUnsaved().rounds)
        terminal::warn(Cli::tr("This round could not be stored: %1")
                           .arg(QString::fromStdString(gameText(round.contest.game.board()))));
}

int runPlay(const Arguments& arguments)
{
    const QStringList words = arguments.positionals();
    const Contest beginning = arguments.contestFrom(
        words.isEmpty() ? Game(arguments.rules().value_or(arguments.usualRules({})))
                        : pickGame(arguments, sourceOf(arguments, words.join(u' '))).record.game);
    const Lineup players = arguments.lineup().value_or(Lineup{});
    const auto rounds = arguments.number("rounds", 1, INT_MAX);
    const Limits limits = arguments.limits();
    const bool isOverNetwork =
        arguments.has("join") || arguments.has("listen") || players.hasRemote();
    if (arguments.has("as") && !arguments.has("join"))
        throw UserError(Cli::tr("--as goes with --join."));
    if (arguments.has("name") && !isOverNetwork)
        throw UserError(Cli::tr("--name goes with --join or --listen."));

    exitOnTerminationSignals();
    Store store(Store::usualPath(), Database::usualTimeout);
    QObject::connect(&store, &Store::warningChanged, [](const QString& warning) {
        if (!warning.isEmpty())
            terminal::warn(warning);
    });
    const auto lastWords = qScopeGuard([&] { printUnsaved(store); });
    PlayerFactory factory(arguments.seed());
    factory.tempo() = {
        .limits = limits, .mostOnClock = arguments.time(), .resigns = !arguments.has("play-on")};
    // Every player here comes from the command line.
    factory.allowEngines([](const QString&) { return true; }, EnginePlayer::OnFailure::Forfeit);
    if (isOverNetwork)
        return playOverNetwork(arguments, beginning, store, factory);

    Series series(store, factory, Series::Keeping::Listed);
    watchEngines(series.table());
    series.setTurnTaking({arguments.has("swap"), arguments.has("swap")});
    series.start(beginning, People(store).named(players));
    ConsoleGame(series, store, rounds).run();
    return terminationStatus();
}

} // namespace

Subcommand playCommand()
{
    return {"play", Cli::tr("Play in the terminal."), declarePlay, runPlay};
}

} // namespace noughts
