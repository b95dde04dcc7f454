#include "app/cli/ConsoleGame.h"

#include "app/cli/Terminal.h"
#include "app/cli/TypedLines.h"
#include "app/wording/GameWords.h"

#include <QEventLoop>

namespace noughts {
namespace {

constexpr auto localCommands = "undo, redo, new, help, quit";

} // namespace

ConsoleGame::ConsoleGame(Session& session, std::optional<qint64> rounds)
    : m_session(session),
      m_view(session),
      m_roundsLeft(rounds),
      m_opening(session.board().isOver() ? Game(session.game().rules()) : session.game())
{
    if (!m_roundsLeft && session.players().humanCount() == 0)
        m_roundsLeft = 1;
    QObject::connect(&session, &Session::changed, &m_connections, [this] { m_hasChanged = true; });
}

void ConsoleGame::run()
{
    terminal::print(GameWords::rules(m_session.game().rules()));
    if (m_session.players().humanCount() > 0)
        m_view.showHelp(localCommands);
    for (bool goesOn = true; goesOn;) {
        if (std::exchange(m_hasChanged, false))
            m_view.showPosition();
        if (m_session.board().isOver()) {
            goesOn = continueAfterRound();
        } else if (m_session.humanOnTurn()) {
            goesOn = ask(m_view.turnPrompt());
        } else {
            awaitChange();
        }
    }
    if (!m_session.board().isOver() && m_session.board().ply() > 0)
        m_view.showGameText();
}

void ConsoleGame::awaitChange() const
{
    QEventLoop loop;
    QObject::connect(&m_session, &Session::changed, &loop, &QEventLoop::quit);
    loop.exec();
}

bool ConsoleGame::continueAfterRound()
{
    if (!m_roundsLeft)
        return ask(tr("Play again? (%1)").arg("yes, no, undo"));
    if (--*m_roundsLeft == 0)
        return false;
    beginNextRound();
    return true;
}

bool ConsoleGame::ask(const QString& question)
{
    terminal::prompt(question + u' ');
    const auto input = terminal::readLine();
    terminal::print(QString()); // Piped input is not echoed, so this ends the prompt's line.
    if (!input || isAnyOf(*input, {"q", "quit", "exit"}) ||
        (m_session.board().isOver() && isAnyOf(*input, {"n", "no"})))
        return false;
    obey(*input);
    return true;
}

void ConsoleGame::obey(const QString& input)
{
    const bool isOver = m_session.board().isOver();
    if (isAnyOf(input, {"u", "undo"})) {
        if (!m_session.canUndo())
            terminal::print(tr("There is nothing to undo."));
        m_session.undo();
    } else if (isAnyOf(input, {"redo"})) {
        if (!m_session.game().canRedo())
            terminal::print(tr("There is nothing to redo."));
        m_session.redo();
    } else if (isAnyOf(input, {"new", "rematch"}) || (isOver && isAnyOf(input, {"y", "yes", ""}))) {
        beginNextRound();
    } else if (isAnyOf(input, {"?", "h", "help"})) {
        m_view.showHelp(localCommands);
    } else if (!isOver && !input.isEmpty()) {
        m_view.enterMove(input);
    }
}

void ConsoleGame::beginNextRound()
{
    m_session.nextRound(m_opening);
}

} // namespace noughts
