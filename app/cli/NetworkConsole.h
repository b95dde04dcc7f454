#pragma once

#include "app/cli/ConsoleView.h"
#include "app/cli/TypedLines.h"
#include "app/network/Host.h"

namespace noughts {

/// A network match in the terminal. Unlike a local game, it must go on while input is awaited.
class NetworkConsole final : public QObject {
    Q_OBJECT

public:
    /// Without `rounds`, a person is asked after each round, a hosting computer plays one, and a
    /// joining computer plays as many as the host does.
    NetworkConsole(NetworkMatch& match, Store& store, std::optional<qint64> rounds);

    /// Returns the exit status once the match has ended.
    int run();

    /// The lines that scripts read, and then the QR code.
    static void printInvitation(const Host& host);

private:
    void showRound();
    void showStatus();
    void proceed();
    /// What the computer, or a set number of rounds, says without anyone being asked.
    void actUnasked();
    bool isOver() const { return m_table.state() == Table::State::Over; }
    bool hasPerson() const { return m_match.round().players.humanCount() > 0; }
    /// Null for a guest.
    Host* host() const { return qobject_cast<Host*>(&m_match); }
    QString commands() const;
    bool wantsInput() const;
    /// To the other seat's question or, after a round, to whether to play again.
    void answer(bool agrees);
    void request(protocol::MatchAction action);
    void inviteAgain();
    /// False where the line must wait for the person's turn.
    bool obey(const QString& input);
    /// False if it must wait for the turn.
    bool enterMove(const QString& input);

    NetworkMatch& m_match;
    const Table& m_table;
    Store& m_store;
    ConsoleView m_view;
    std::optional<qint64> m_rounds;
    QSet<QUuid> m_finishedRounds;
    /// Whether this seat has said yes or no to playing on after this round.
    bool m_hasSaidWhetherToPlayOn = false;
    std::optional<Round> m_shown;
    QString m_status;
    std::optional<TypedLines> m_typed;
};

} // namespace noughts
