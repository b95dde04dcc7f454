#include "app/cli/ConsoleGame.h"

#include "app/cli/BoardText.h"
#include "app/cli/Terminal.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "engine/records/GameText.h"

#include <QEventLoop>
#include <QRegularExpression>

namespace noughts {
namespace {

bool hasKeypad(const Rules& rules)
{
    return rules.width() == 3 && rules.height() == 3;
}

/// "b2", a keypad digit, or "row,column" from 0 at the top left.
std::optional<Cell> typedCell(const QString& input, const Rules& rules)
{
    static const QRegularExpression pair(R"(^\(?\s*(-?\d{1,6})\s*[, ]\s*(-?\d{1,6})\s*\)?$)");
    if (const auto match = pair.match(input); match.hasMatch())
        return Cell{match.captured(2).toInt(), rules.height() - 1 - match.captured(1).toInt()};
    if (const int digit = input.toInt(); hasKeypad(rules) && digit >= 1 && digit <= 9)
        return rules.cellAt(digit - 1);
    return readCell(input.toStdString());
}

bool isAnyOf(const QString& input, const QStringList& words)
{
    return words.contains(input, Qt::CaseInsensitive);
}

} // namespace

ConsoleGame::ConsoleGame(Session& session, std::optional<qint64> rounds)
    : m_session(session),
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
        showHelp();
    for (bool goesOn = true; goesOn;) {
        if (std::exchange(m_hasChanged, false))
            showPosition();
        if (m_session.board().isOver()) {
            goesOn = continueAfterRound();
        } else if (m_session.humanOnTurn()) {
            const QString mark = GameWords::mark(m_session.board().toMove());
            goesOn = ask(QString("%1 (%2):").arg(GameWords::status(m_session), mark));
        } else {
            awaitChange();
        }
    }
    if (!m_session.board().isOver() && m_session.board().ply() > 0)
        showGameText();
}

void ConsoleGame::showPosition()
{
    const Board& board = m_session.board();
    if (board.ply() > 0)
        terminal::print(GameWords::lastMove(board));
    if (board.isOver() || m_session.humanOnTurn())
        terminal::print(u'\n' + boardText(board) + u'\n');
    if (const QString note = GameWords::overline(board); !note.isEmpty())
        terminal::print(note);
    if (board.isOver())
        showEnd();
}

void ConsoleGame::showEnd() const
{
    const Score score = m_session.score();
    const auto tally = [&](Mark mark) {
        return QString("%1 (%2) %3")
            .arg(GameWords::name(m_session.players(), mark), GameWords::mark(mark),
                 QString::number(score.winsOf(mark)));
    };
    terminal::print(GameWords::status(m_session));
    terminal::print(tr("Score: %1, %2, draws %3")
                        .arg(tally(Mark::X), tally(Mark::O), QString::number(score.draws)));
    showGameText();
}

void ConsoleGame::showGameText() const
{
    terminal::print("Game: " + QString::fromStdString(gameText(m_session.board())));
}

void ConsoleGame::showHelp() const
{
    terminal::print(
        hasKeypad(m_session.game().rules())
            ? tr("Type a cell such as b2, a keypad digit, or row,col from 0 at the top left.")
            : tr("Type a cell such as b2, or row,col from 0 at the top left."));
    terminal::print(tr("Also: %1.").arg("undo, redo, new, help, quit"));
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
        showHelp();
    } else if (!isOver && !input.isEmpty()) {
        enterMove(input);
    }
}

void ConsoleGame::enterMove(const QString& input)
{
    const QString typed = ProblemWords::oneLine(input.left(40));
    const auto cell = typedCell(input, m_session.game().rules());
    if (!cell) {
        terminal::print(tr("\"%1\" is not a move. Type help to see what is.").arg(typed));
        return;
    }
    const QObject whileChoosing;
    QObject::connect(&m_session, &Session::moveRefused, &whileChoosing, [&](Cell, Refusal refusal) {
        terminal::print(tr("%1. Try again.").arg(ProblemWords::refusal(typed, refusal)));
    });
    m_session.humanOnTurn()->choose(*cell);
}

void ConsoleGame::beginNextRound()
{
    m_session.nextRound(m_opening);
}

} // namespace noughts
