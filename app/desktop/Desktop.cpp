#include "app/desktop/Desktop.h"

#include "app/desktop/EffectsController.h"
#include "app/desktop/ExplorerController.h"
#include "app/desktop/FileController.h"
#include "app/desktop/HistoryController.h"
#include "app/desktop/LibraryController.h"
#include "app/desktop/LinesController.h"
#include "app/desktop/NetworkController.h"
#include "app/desktop/NewGameController.h"
#include "app/desktop/OpenSheet.h"
#include "app/desktop/OpponentController.h"
#include "app/desktop/PaperController.h"
#include "app/desktop/PeopleController.h"
#include "app/desktop/Presenter.h"
#include "app/desktop/ProgressController.h"
#include "app/desktop/ProofController.h"
#include "app/desktop/PuzzleController.h"
#include "app/desktop/QuitController.h"
#include "app/desktop/SeriesController.h"
#include "app/desktop/StudyController.h"
#include "app/desktop/StudyListController.h"
#include "app/desktop/TempoController.h"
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
    createControllers(launch);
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
            m_files->noteOpened(*launch.source, launch.gameIndex, *launch.whole);
    } else {
        resume(launch, players);
        openForStudy(launch);
    }
    if (launch.source && !launch.source->path().isEmpty())
        m_files->remember(launch.source->path());
    if (launch.isChoosingLanguage)
        QTimer::singleShot(0, &m_controllers, [this] {
            m_preferences.open(m_window, ViewController::languageLabel());
        });
    // It reads the whole store, so it waits until the window is up.
    if (!launch.store)
        QTimer::singleShot(std::chrono::milliseconds(500), &m_controllers,
                           [this] { store().check(); });
}

void Desktop::openForStudy(const Launch& launch)
{
    if (launch.whole)
        m_files->study(*launch.source, launch.gameIndex, *launch.whole);
    // Once the window is up, for the list to stand on.
    if (launch.whole && launch.source->count() > 1 && !launch.isGamePicked)
        QTimer::singleShot(0, m_window.commands().otherGames, &QAction::trigger);
    if (launch.largeFile)
        QTimer::singleShot(0, m_files, [this, launch] { m_files->openLarge(launch); });
}

void Desktop::createControllers(const Launch& launch)
{
    // They add to the Opponent menu and to the preferences, so their order matters.
    new ViewController(m_window, m_preferences, m_settings, &m_controllers);
    const auto* presenter =
        new Presenter(m_window, m_activities, launch.seed, launch.clock, &m_controllers);
    QObject::connect(&m_preferences, &Preferences::changed, presenter, &Presenter::refresh);
    QObject::connect(m_window.commands().newGame, &QAction::triggered, &m_controllers,
                     [this] { openNewGame(); });
    new EffectsController(m_window, m_activities, m_preferences, &m_controllers);
    m_puzzles = new PuzzleController(m_window, m_activities, *m_store, m_people, launch.today,
                                     &m_controllers);
    ProgressController::install(m_window, m_activities, *m_store, m_people, *m_puzzles, launch);
    const auto* history =
        new HistoryController(m_window, m_activities, *m_store, m_people, &m_controllers);
    m_files = new FileController(m_window, m_activities, m_settings, &m_controllers);
    new PaperController(m_window, m_activities, m_settings, launch.seed, launch.clock,
                        &m_controllers);
    new OpponentController(m_window, m_activities, m_people, m_settings, &m_controllers);
    m_network = new NetworkController(m_window, m_activities, *m_store, m_people, m_players,
                                      launch.clock, &m_controllers);
    new SeriesController(m_window.menus().opponent(), m_activities.play(), m_people, m_preferences,
                         m_settings, &m_controllers);
    new TempoController(tempo(), m_activities.play(), m_preferences, m_settings, &m_controllers);
    new PeopleController(m_window, m_activities.play(), *m_store, m_people, &m_controllers);
    auto* studies = new StudyController(m_window, m_activities, *m_store, &m_controllers);
    new LibraryController(m_window, m_activities, m_settings, &m_controllers);
    new ProofController(m_window, m_activities, &m_controllers);
    new LinesController(m_window, m_activities, m_settings, launch.seed, launch.clock,
                        &m_controllers);
    m_explorer =
        new ExplorerController(m_window, m_activities, *m_store, m_settings, &m_controllers);
    new QuitController(m_window, *m_store, m_settings, &m_controllers);

    QObject::connect(history, &HistoryController::dialogCreated, history,
                     [this, studies](HistoryDialog& dialog) {
                         const auto* list = new StudyListController(dialog, m_activities, *m_store);
                         QObject::connect(list, &StudyListController::studyChosen, studies,
                                          &StudyController::openStored);
                     });
    NoticeBar& warning = m_window.page().storeWarning();
    warning.setMessage(m_store->warning());
    QObject::connect(m_store.get(), &Store::warningChanged, &warning, &NoticeBar::setMessage);
}

void Desktop::openNewGame()
{
    auto* sheet = new NewGameSheet(m_activities.play().series().terms());
    const auto* controller = new NewGameController(*sheet, m_activities, *m_store, m_people);
    QObject::connect(controller, &NewGameController::hostWanted, m_network,
                     &NetworkController::askToHost);
    QObject::connect(&sheet->opponents(), &OpponentPicker::joinWanted, m_window.commands().join,
                     &QAction::trigger);
    sheet->setTodaysPuzzle(m_puzzles->makeTodaysCard());
    openSheet(m_window, m_activities, sheet, NewGameController::tr("Back to New Game"));
}

Launch Desktop::handOver()
{
    m_activities.play().series().noteTime();
    // A network match is taken up from the store, as after a restart.
    return {.time = tempo().limits.time,
            .seed = QRandomGenerator::system()->generate64(),
            .store = m_store,
            .round = m_activities.play().round(),
            .isChoosingLanguage = m_preferences.isOpen()};
}

Lineup Desktop::lineupFor(const std::optional<Lineup>& chosen) const
{
    return chosen ? m_people.seated(*chosen) : m_people.usualLineup();
}

void Desktop::resume(const Launch& launch, const Lineup& players)
{
    const Round standIn = Round::from(Game(), players);
    const bool areChosen = launch.players.has_value();
    const bool resumesMatch = !areChosen && !launch.whole && !launch.largeFile;
    whenReady(m_store->claimLastRound(), &m_controllers,
              [=, this, chosen = launch.players](const Store::Claim& claim) {
                  const auto& [last, isOurs] = claim;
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
    // An older store may name a network round as the last one.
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
