#include "app/desktop/Desktop.h"

#include "app/desktop/BoardMenuController.h"
#include "app/desktop/FileController.h"
#include "app/desktop/GameController.h"
#include "app/desktop/HistoryController.h"
#include "app/desktop/NetworkController.h"
#include "app/desktop/OpponentController.h"
#include "app/desktop/ViewController.h"
#include "app/desktop/coach/AnalysisController.h"
#include "app/desktop/coach/HintController.h"
#include "app/desktop/coach/PuzzleController.h"
#include "app/desktop/coach/ReviewController.h"
#include "app/options/Arguments.h"
#include "app/storage/GameFiles.h"
#include "app/wording/UserError.h"

#include <QRandomGenerator>

namespace noughts {

Launch Launch::parse(const QStringList& words)
{
    Arguments arguments(tr("Tic-tac-toe, from 3x3 to gomoku."));
    arguments.addPositional("[GAME]", tr("Game text such as \"3x3:3 b2 a1\", or a file."));
    arguments.addPlayerOptions();
    arguments.addTimeOption();
    arguments.addSeedOption();
    arguments.parse(words);

    Launch launch{
        .players = arguments.lineup(), .time = arguments.time(), .seed = arguments.seed()};
    if (launch.players && launch.players->hasRemote())
        throw UserError(
            tr("To play over the network, host or join a game from the Opponent menu."));
    if (!arguments.positionals().isEmpty()) {
        const QString game = arguments.positionals().join(u' ');
        launch.record = GameFiles::fromArgument(game);
        if (QFileInfo::exists(game))
            launch.path = game;
    }
    return launch;
}

Desktop::Desktop(const Launch& launch)
    : m_archive(launch.archive ? launch.archive
                               : std::make_shared<Archive>(Archive::Owner::Window)),
      m_session(*m_archive, launch.seed)
{
    const Workspace workspace{m_window,   m_session,   *m_archive,
                              m_settings, launch.seed, launch.clock};
    new ViewController(workspace, &m_controllers);
    new GameController(workspace, &m_controllers);
    new BoardMenuController(workspace, &m_controllers);
    new HistoryController(workspace, &m_controllers);
    auto* files = new FileController(workspace, &m_controllers);
    new HintController(workspace, &m_controllers);
    new AnalysisController(workspace, &m_controllers);
    new ReviewController(workspace, &m_controllers);
    new PuzzleController(workspace, &m_controllers);
    const auto* opponents = new OpponentController(workspace, &m_controllers);

    m_network = new NetworkController(
        workspace, [opponents] { return opponents->named({}).x; }, &m_controllers);

    if (launch.time)
        m_session.tempo().limits.time = launch.time;
    const Lineup players = opponents->named(launch.players.value_or(Lineup{}));
    if (launch.round)
        m_session.resume(*launch.round);
    else if (launch.record)
        files->start(*launch.record, players);
    else if (resume(players, launch.players.has_value()) && !launch.players)
        m_network->resume();
    if (!launch.path.isEmpty())
        files->remember(launch.path);
}

Launch Desktop::handOver()
{
    m_session.endAside();
    m_archive->flush();
    // A network match is taken up from the store, as after a restart.
    return {.time = m_session.tempo().limits.time,
            .seed = QRandomGenerator::system()->generate64(),
            .archive = m_archive,
            .round = m_network->hasMatch() ? std::nullopt : std::optional(m_session.round())};
}

bool Desktop::resume(const Lineup& players, bool areChosen)
{
    const auto last = m_archive->lastRound();
    const bool isFree = !last || m_archive->claim(*last);
    if (!last || last->players.hasRemote()) {
        m_session.start(Game(last ? last->game.rules() : Rules()), players);
    } else if (isFree) {
        m_session.resume(*last);
        if (areChosen)
            m_session.setPlayers(players);
    } else {
        m_session.start(Game(last->game.rules()), areChosen ? players : last->players);
    }
    return isFree;
}

} // namespace noughts
