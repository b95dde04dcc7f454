#include "app/desktop/Desktop.h"

#include "app/desktop/BoardMenuController.h"
#include "app/desktop/ClipboardController.h"
#include "app/desktop/GameController.h"
#include "app/desktop/OpponentController.h"
#include "app/desktop/ViewController.h"
#include "app/wording/Arguments.h"

namespace noughts {

Launch Launch::parse(const QStringList& words)
{
    Arguments arguments(tr("Tic-tac-toe, from 3x3 to gomoku."));
    arguments.addPositional("[GAME]", tr("Game text such as \"3x3:3 b2 a1\"."));
    arguments.addPlayerOptions();
    arguments.addTimeOption();
    arguments.addSeedOption();
    arguments.parse(words);

    Launch launch{std::nullopt, arguments.lineup(), arguments.time(), arguments.seed()};
    if (!arguments.positionals().isEmpty())
        launch.game = Arguments::game(arguments.positionals().join(u' '));
    return launch;
}

Desktop::Desktop(const Launch& launch)
    : m_settings("noughts", "noughts"), m_session(m_log, launch.seed)
{
    const Workspace workspace{m_window, m_session, m_settings};
    new ViewController(workspace, &m_controllers);
    new GameController(workspace, &m_controllers);
    new BoardMenuController(workspace, &m_controllers);
    new ClipboardController(workspace, &m_controllers);
    const auto* opponents = new OpponentController(workspace, &m_controllers);

    if (launch.time)
        m_session.tempo().limits.time = launch.time;
    m_session.start(launch.game.value_or(Game()),
                    opponents->named(launch.players.value_or(Lineup{})));
}

} // namespace noughts
