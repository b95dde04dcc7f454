#include "app/cli/ConsoleGame.h"

#include "app/cli/Terminal.h"
#include "app/cli/TypedLines.h"
#include "app/options/Termination.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"

#include <QEventLoop>

#include <thread>

namespace noughts {
namespace {

constexpr auto localCommands = "undo, redo, resign, draw, new, help, quit";

} // namespace

ConsoleGame::ConsoleGame(Series& series, Store& store, std::optional<qint64> rounds)
    : m_series(series),
      m_table(series.table()),
      m_store(store),
      m_view(m_table, series.round()),
      m_roundsLeft(rounds),
      m_beginning(m_table.board().isOver() ? Contest(series.terms()) : m_table.contest())
{
    if (!m_roundsLeft && series.round().players.humanCount() == 0)
        m_roundsLeft = 1;
    QObject::connect(&m_table, &Table::changed, &m_connections, [this] { m_hasChanged = true; });
    QObject::connect(&m_table.clock(), &RunningClock::ranLow, &m_connections, [this](Mark side) {
        if (m_table.humanOnTurn())
            terminal::print(u'\n' + GameWords::lowTime(side, m_table.game().rules()));
    });
}

void ConsoleGame::run()
{
    m_view.showTerms();
    if (m_series.round().players.humanCount() > 0)
        m_view.showHelp(localCommands);
    for (bool goesOn = true; goesOn && terminationStatus() == 0;) {
        if (std::exchange(m_hasChanged, false) && m_table.problem().isEmpty())
            showPosition();
        if (m_table.ending().isOver()) {
            goesOn = continueAfterRound();
        } else if (!m_table.problem().isEmpty()) {
            m_view.showGameText();
            throw UserError(m_table.problem());
        } else if (m_table.humanOnTurn()) {
            goesOn = ask(m_view.turnPrompt());
        } else {
            awaitChange();
        }
    }
    if (!m_table.ending().isOver() && m_table.board().ply() > 0)
        m_view.showGameText();
}

void ConsoleGame::awaitChange() const
{
    QEventLoop loop;
    QObject::connect(&m_table, &Table::changed, &loop, &QEventLoop::quit);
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
    if (!awaitLine()) {
        terminal::print(QString());
        return true;
    }
    const auto input = m_line.get();
    terminal::print(QString()); // Piped input is not echoed, so this ends the prompt's line.
    if (input && m_view.namesColumn(*input)) {
        m_view.enterMove(*input);
        return true;
    }
    if (!input || isAnyOf(*input, {"q", "quit", "exit"}) ||
        (m_table.ending().isOver() && isAnyOf(*input, {"n", "no"})))
        return false;
    obey(*input);
    return true;
}

bool ConsoleGame::awaitLine()
{
    const bool isTimed = m_table.clock().runsFor() != Mark::None;
    if (!m_line.valid()) {
        std::packaged_task reading(terminal::readLine);
        m_line = reading.get_future();
        // A thread that waits for a line cannot be stopped, so nothing may wait for it.
        std::thread(std::move(reading)).detach();
    }
    while (m_line.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        QCoreApplication::processEvents();
        if (terminationStatus() != 0 || (isTimed && m_table.ending().isOver()))
            return false;
    }
    return true;
}

void ConsoleGame::offerDraw()
{
    const Round& round = m_series.round();
    const Mark asked = opponent(round.contest.actor());
    const QString name = GameWords::name(round, asked);
    m_table.offerDraw();
    if (round.players[asked].isHuman()) {
        terminal::prompt(tr("Does %1 agree to a draw? (%2)").arg(name, "yes, no") + u' ');
        if (awaitLine())
            m_table.answerDraw(isAnyOf(m_line.get().value_or(QString()), {"y", "yes"}));
        terminal::print(QString());
    }
    while (m_table.drawOffer() == Table::DrawOffer::Standing) {
        if (terminationStatus() != 0)
            return;
        awaitChange();
    }
    m_hasChanged = m_table.ending().isOver();
    if (!m_hasChanged)
        terminal::print(tr("%1 declines the draw.").arg(name));
}

void ConsoleGame::obey(const QString& input)
{
    const bool isOver = m_table.ending().isOver();
    if (isAnyOf(input, {"u", "undo"})) {
        if (!m_table.canUndo())
            terminal::print(tr("There is nothing to undo."));
        m_table.undo();
    } else if (isAnyOf(input, {"redo"})) {
        if (!m_table.contest().canRedo())
            terminal::print(tr("There is nothing to redo."));
        m_table.redo();
    } else if (isAnyOf(input, {"new", "rematch"}) || (isOver && isAnyOf(input, {"y", "yes", ""}))) {
        beginNextRound();
    } else if (!isOver && isAnyOf(input, {"resign"})) {
        m_table.resign(m_table.contest().actor());
    } else if (!isOver && isAnyOf(input, {"draw"})) {
        offerDraw();
    } else if (isAnyOf(input, {"?", "h", "help"})) {
        m_view.showHelp(localCommands);
    } else if (!isOver && !input.isEmpty()) {
        m_view.enterMove(input);
    }
}

void ConsoleGame::beginNextRound()
{
    m_series.nextRound(m_beginning);
}

void ConsoleGame::showPosition()
{
    m_store.flush(); // Whatever the terminal has printed is in the store.
    m_view.showPosition(m_series.score().value());
}

} // namespace noughts
