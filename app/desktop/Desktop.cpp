#include "app/desktop/Desktop.h"

#include "app/desktop/BoardMenuController.h"
#include "app/desktop/FileController.h"
#include "app/desktop/HistoryController.h"
#include "app/desktop/LinesController.h"
#include "app/desktop/MomentController.h"
#include "app/desktop/NetworkController.h"
#include "app/desktop/OpponentController.h"
#include "app/desktop/PeopleController.h"
#include "app/desktop/Presenter.h"
#include "app/desktop/QuitController.h"
#include "app/desktop/SeriesController.h"
#include "app/desktop/StudyController.h"
#include "app/desktop/ViewController.h"
#include "app/session/Engines.h"

#include <QRandomGenerator>

namespace noughts {

namespace {

constexpr auto pausedKey = "play/pausedRound";

} // namespace

Desktop::Desktop(const Launch& launch)
    : m_pausedRound(m_settings.value(pausedKey).toString()),
      m_store(launch.store ? launch.store : std::make_shared<Store>()),
      m_players(launch.seed),
      m_activities(*m_store, m_players, launch.seed, launch.clock)
{
    const Workspace workspace{m_window,   m_activities, *m_store,    m_players,
                              m_settings, m_people,     launch.seed, launch.clock};
    new ViewController(workspace, &m_controllers);
    new MomentController(workspace, &m_controllers);
    new Presenter(workspace, &m_controllers);
    new BoardMenuController(workspace, &m_controllers);
    new HistoryController(workspace, &m_controllers);
    auto* files = new FileController(workspace, &m_controllers);
    new OpponentController(workspace, &m_controllers);
    m_network = new NetworkController(workspace, &m_controllers);
    new SeriesController(workspace, &m_controllers);
    new PeopleController(workspace, &m_controllers);
    new StudyController(workspace, &m_controllers);
    new LinesController(workspace, &m_controllers);
    new QuitController(workspace, &m_controllers);

    m_players.allowEngines(
        [this](const QString& program) { return Engines(m_settings).programs().contains(program); },
        EnginePlayer::OnFailure::Wait);
    for (const Mark side : {Mark::X, Mark::O}) {
        if (launch.players && !(*launch.players)[side].program.isEmpty())
            Engines(m_settings).add((*launch.players)[side].program);
    }

    QObject::connect(&m_activities.play(), &Activity::changed, &m_controllers,
                     [this] { notePause(); });
    if (launch.time)
        tempo().limits.time = launch.time;
    if (!launch.round)
        tempo().mostOnClock = launch.time;
    const Lineup players = lineupFor(launch.players);
    if (launch.round) {
        resumeRound(*launch.round);
        m_network->resume();
    } else if (launch.contest || launch.playsRecord()) {
        m_activities.play().series().start(
            launch.contest ? *launch.contest : launch.whole->record.game, players);
        if (launch.whole)
            files->noteOpened(*launch.source, launch.gameIndex, *launch.whole);
    } else {
        resume(launch, players);
        if (launch.whole)
            files->study(*launch.source, launch.gameIndex, *launch.whole);
        // Once the window is up, for the list to stand on.
        if (launch.whole && launch.source->count() > 1 && !launch.isGamePicked)
            QTimer::singleShot(0, m_window.commands().otherGames, &QAction::trigger);
    }
    if (launch.source && !launch.source->path().isEmpty())
        files->remember(launch.source->path());
    // It reads the whole store, so it waits until the window is up.
    if (!launch.store)
        QTimer::singleShot(std::chrono::milliseconds(500), &m_controllers,
                           [this] { store().check(); });
}

Launch Desktop::handOver()
{
    m_activities.play().series().noteTime();
    // A network match is taken up from the store, as after a restart.
    return {.time = tempo().limits.time,
            .seed = QRandomGenerator::system()->generate64(),
            .store = m_store,
            .round = m_activities.play().round()};
}

Lineup Desktop::lineupFor(const std::optional<Lineup>& chosen) const
{
    return chosen ? m_people.seated(*chosen) : m_people.usualLineup();
}

void Desktop::resume(const Launch& launch, const Lineup& players)
{
    const Round standIn = Round::from(Game(), players);
    const bool areChosen = launch.players.has_value();
    const bool resumesMatch = !areChosen && !launch.whole;
    m_store->claimLastRound(&m_controllers, [=, this, chosen = launch.players](
                                                const std::optional<Round>& last, bool isOurs) {
        // The people may have become known since.
        Round untouched = standIn;
        untouched.players = m_people.named(players);
        if (m_activities.play().round() == untouched)
            takeUp(last, isOurs, lineupFor(chosen), areChosen);
        else if (isOurs) // The user was quicker than the store.
            m_store->release(last->id);
        if (resumesMatch)
            m_network->resume();
    });
    m_activities.play().series().preview(standIn);
}

void Desktop::resumeRound(const Round& round)
{
    Series& series = m_activities.play().series();
    const bool wasPaused = round.id == m_pausedRound;
    series.resume(round);
    if (wasPaused)
        series.table().pause();
}

void Desktop::notePause()
{
    const Round& round = m_activities.play().round();
    const bool isPaused =
        m_activities.play().series().table().isPaused() && round.contest.clock.control.isOn();
    if (isPaused == (round.id == m_pausedRound))
        return;
    m_pausedRound = isPaused ? round.id : QUuid();
    m_settings.setValue(pausedKey, m_pausedRound.toString());
}

void Desktop::takeUp(const std::optional<Round>& last, bool isOurs, const Lineup& players,
                     bool areChosen)
{
    PlayActivity& play = m_activities.play();
    // Release 0.1 made a network round the last one too.
    if (!last || last->players.hasRemote()) {
        play.series().start(Game(last ? last->contest.game.rules() : Rules()), players);
        return;
    }
    Round round = *last;
    round.players = m_people.named(round.players);
    if (!isOurs) {
        play.series().start(Contest(round.contest.terms()),
                            areChosen ? players : round.startingPlayers());
        return;
    }
    resumeRound(round);
    const Lineup seated = round.startingPlayers();
    const bool areOthers =
        players.x.kind() != seated.x.kind() || players.o.kind() != seated.o.kind();
    if (areChosen && areOthers)
        play.changePlayers(players);
}

} // namespace noughts
