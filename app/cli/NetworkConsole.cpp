#include "app/cli/NetworkConsole.h"

#include "app/cli/Terminal.h"
#include "app/network/MatchWords.h"
#include "app/wording/GameWords.h"

#include <QEventLoop>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace noughts {

using protocol::MatchAction;

namespace {

/// A job in a shell's background would be stopped for reading the terminal.
bool mayReadInput()
{
#ifdef Q_OS_UNIX
    return isatty(STDIN_FILENO) == 0 || tcgetpgrp(STDIN_FILENO) == getpgrp();
#else
    return true;
#endif
}

} // namespace

NetworkConsole::NetworkConsole(NetworkMatch& match, Store& store, std::optional<qint64> rounds)
    : m_match(match),
      m_table(match.table()),
      m_store(store),
      m_view(m_table, match.round()),
      m_rounds(rounds)
{
    connect(&match, &NetworkMatch::changed, this, &NetworkConsole::showStatus);
    connect(&match, &NetworkMatch::changed, this, &NetworkConsole::showRound);
    connect(&match, &NetworkMatch::changed, this, &NetworkConsole::proceed, Qt::QueuedConnection);
    connect(&m_table.clock(), &RunningClock::ranLow, this, [this](Mark side) {
        if (m_table.humanOnTurn())
            terminal::print(GameWords::lowTime(side, m_table.game().rules()));
    });
}

int NetworkConsole::run()
{
    QEventLoop loop;
    connect(&m_match, &NetworkMatch::ended, &loop, [&](const QString& problem) {
        if (!problem.isEmpty())
            terminal::warn(problem);
        else if (m_match.isLeaveUnconfirmed() || (hasPerson() && !m_rounds))
            terminal::print(m_match.status());
        loop.exit(problem.isEmpty() ? 0 : 1);
    });
    QTimer ticker;
    connect(&ticker, &QTimer::timeout, this, &NetworkConsole::proceed);
    ticker.start(std::chrono::milliseconds(30));
    showStatus();
    showRound();
    return loop.exec();
}

void NetworkConsole::printInvitation(const Host& host)
{
    terminal::print("Invitation: " + host.invitation().text());
    terminal::print("Browser: " + host.invitation().pageAddress());
    terminal::print("Watch: " + host.spectatorInvitation().pageAddress());
    terminal::printQrCode(host.invitation().pageAddress());
}

void NetworkConsole::showRound()
{
    if (m_shown)
        m_shown->contest.clock = m_match.round().contest.clock; // The time alone is no news.
    if (!m_match.hasBegun() || m_shown == m_match.round())
        return;
    if (!m_shown) {
        m_view.showTerms();
        if (hasPerson()) {
            m_view.showHelp(commands());
            m_typed.emplace();
        }
    }
    m_shown = m_match.round();
    m_store.flush(); // Whatever the terminal has printed is in the store.
    m_view.showPosition(m_match.score());
    if (m_table.humanOnTurn())
        terminal::print(m_view.turnPrompt());
    m_hasSaidWhetherToPlayOn = false;
    if (!isOver())
        return;
    m_finishedRounds << m_shown->id;
    if (hasPerson() && !m_rounds)
        terminal::print(tr("Play again? (%1)").arg("yes, no"));
}

void NetworkConsole::showStatus()
{
    const NetworkMatch::Connection connection = m_match.connection();
    const QString status = m_match.status();
    if (connection == NetworkMatch::Connection::Ended || std::exchange(m_status, status) == status)
        return;
    const bool isLost = connection == NetworkMatch::Connection::Lost;
    terminal::print(m_match.theirQuestion() && hasPerson() && !isLost ? status + " (yes, no)"
                                                                      : status);
    if (!isLost || !host() || m_match.isLeaving())
        return;
    // Where the computer plays, this is the first time that anyone has something to type.
    if (!m_typed && !hasPerson() && mayReadInput())
        m_typed.emplace();
    if (m_typed || hasPerson())
        terminal::print(tr("Type %1 to let another device take the seat.").arg("invite"));
}

void NetworkConsole::proceed()
{
    if (!m_shown)
        return;
    actUnasked();
    if (!m_typed)
        return;
    m_typed->offer([this](const QString& line) { return obey(line); });
    if (m_typed->areUsedUp() && wantsInput())
        m_match.leave();
}

void NetworkConsole::actUnasked()
{
    const auto asked = m_match.theirQuestion();
    if (isOver() && m_rounds && m_finishedRounds.size() >= *m_rounds) {
        m_match.leave();
    } else if (!hasPerson() && asked && asked != MatchAction::Rematch) {
        m_match.act(asked == MatchAction::Undo ? MatchAction::Undo : MatchAction::Decline);
    } else if ((m_rounds || !hasPerson()) && m_match.allows(MatchAction::Rematch) &&
               (asked ? asked == MatchAction::Rematch : !m_hasSaidWhetherToPlayOn)) {
        request(MatchAction::Rematch);
    }
}

QString NetworkConsole::commands() const
{
    return QString("undo, resign, draw, rematch, yes, no, %1help, quit")
        .arg(host() ? "invite, " : "");
}

bool NetworkConsole::wantsInput() const
{
    return m_table.humanOnTurn() || (isOver() && hasPerson() && !m_rounds && !m_match.isAsking());
}

void NetworkConsole::answer(bool agrees)
{
    const auto asked = m_match.theirQuestion();
    if (asked == MatchAction::Rematch && !agrees) {
        m_hasSaidWhetherToPlayOn = true;
        m_match.act(MatchAction::Decline);
        terminal::print(tr("Type %1 to play again, or %2 to leave.").arg("rematch", "quit"));
    } else if (asked) {
        request(agrees ? *asked : MatchAction::Decline);
    } else if (isOver() && agrees) {
        request(MatchAction::Rematch);
    } else if (isOver() && !m_hasSaidWhetherToPlayOn) {
        m_match.leave();
    } else {
        terminal::print(tr("There is nothing to answer."));
    }
}

void NetworkConsole::request(MatchAction action)
{
    if (!m_match.allows(action)) {
        terminal::print(needsConsent(action) && m_match.isAsking()
                            ? tr("Your last request has no answer yet.")
                            : tr("That is not possible now."));
        return;
    }
    if (action == MatchAction::Rematch)
        m_hasSaidWhetherToPlayOn = true;
    m_match.act(action);
}

void NetworkConsole::inviteAgain()
{
    if (!host() || m_match.connection() != NetworkMatch::Connection::Lost) {
        terminal::print(tr("That is not possible now."));
        return;
    }
    host()->reopenSeat();
    terminal::print(MatchWords::invitedAgain());
    printInvitation(*host());
}

bool NetworkConsole::obey(const QString& input)
{
    static const QHash<QString, MatchAction> requests{{"u", MatchAction::Undo},
                                                      {"undo", MatchAction::Undo},
                                                      {"draw", MatchAction::Draw},
                                                      {"resign", MatchAction::Resign}};
    // An answer that comes too late must not wait for the next question.
    const bool isAnswerDue =
        m_match.theirQuestion() || isOver() || m_match.hasTheirQuestionLapsed();
    if (m_match.isLeaving() || m_match.connection() == NetworkMatch::Connection::Ended)
        return true;
    if (hasPerson() && m_view.namesColumn(input) &&
        !(m_match.theirQuestion() && isAnyOf(input, {"y", "n"})))
        return enterMove(input);
    if (isAnyOf(input, {"q", "quit", "exit"})) {
        m_match.leave();
    } else if (isAnyOf(input, {"invite"})) {
        inviteAgain();
    } else if (input.isEmpty() || !hasPerson()) {
        return true;
    } else if (isAnyOf(input, {"?", "h", "help"})) {
        m_view.showHelp(commands());
    } else if (requests.contains(input.toLower())) {
        request(requests[input.toLower()]);
    } else if (isAnyOf(input, {"rematch"}) && wantsInput()) {
        request(MatchAction::Rematch);
    } else if (isAnyOf(input, {"y", "yes", "n", "no"}) && isAnswerDue) {
        answer(isAnyOf(input, {"y", "yes"}));
    } else {
        return enterMove(input);
    }
    return true;
}

bool NetworkConsole::enterMove(const QString& input)
{
    if (!wantsInput())
        return false;
    if (!isOver())
        m_view.enterMove(input);
    return true;
}

} // namespace noughts
