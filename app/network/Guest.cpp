#include "app/network/Guest.h"

#include "app/network/HostCheck.h"

#include <QNetworkProxy>

namespace noughts {

using protocol::GuestRequest;
using protocol::MatchAction;
using protocol::MatchState;

Guest::Guest(const Setting& setting, const Invitation& invitation)
    : NetworkMatch(setting, protocol::Seat::Guest, invitation),
      m_firstAnswer(setting.timeouts.answer)
{
    whenReady(store().askMatch(Guest::storeKey()), this,
              [this](const std::optional<StoredMatch>& stored) {
                  resume(stored.value_or(StoredMatch{}));
              });
    QTimer::singleShot(timeouts().answer, this, [this] {
        if (!hasBegun())
            end(tr("The host at %1 does not answer.").arg(m_invitation.url().authority()), false);
    });
}

void Guest::perform(MatchAction action, Step step)
{
    // Our own move, once the host has it, begins the next turn.
    GuestRequest request{action, m_lastNumber, expected().turn, step};
    if (m_unacknowledged.endsWith(request))
        return;
    request.number = ++m_lastNumber;
    m_unacknowledged << request;
    saveState();
    sendWhenSaved(request);
}

void Guest::resume(const StoredMatch& stored)
{
    restore(stored);
    m_unacknowledged = stored.requests;
    m_lastNumber = stored.requests.isEmpty() ? m_state.acknowledged : stored.requests.last().number;
    m_hello = {protocol::version, ownName(),
               stored.token.isEmpty() ? Invitation::newCode() + Invitation::newCode()
                                      : stored.token,
               Invitation::newCode(), protocol::knownFeatures()};
    saveState();
    whenReady(store().saved(), this, [this] { connectToHost(); });
}

void Guest::saveState()
{
    save({.token = m_hello.token, .requests = m_unacknowledged});
}

void Guest::connectToHost()
{
    if (connection() == Connection::Ended)
        return;
    auto* socket = new QWebSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    m_link = new Link(socket, protocol::largestFromHost, timeouts(), this);
    connect(socket, &QWebSocket::connected, m_link, [this] { m_link->send(m_hello); });
    connect(m_link, &Link::received, this, &Guest::handle);
    connect(m_link, &Link::receivedMalformed, this,
            [this] { end(tr("The host sent something that is not a legal game."), false); });
    connect(m_link, &Link::lost, this, [this, socket] {
        const auto error = socket->error();
        const bool isNobodyThere = error == QAbstractSocket::ConnectionRefusedError ||
                                   error == QAbstractSocket::HostNotFoundError ||
                                   error == QAbstractSocket::NetworkError;
        if (!knowsMatch() && isNobodyThere)
            end(tr("Nobody is listening at %1.").arg(m_invitation.url().authority()), true);
        else
            reconnect();
    });
    socket->open(m_invitation.url());
    if (auto* stream = socket->findChild<QTcpSocket*>())
        limitBuffers(*stream, protocol::largestFromHost);
}

void Guest::reconnect()
{
    if (connection() == Connection::Connected)
        holdClock(m_link->silence() - timeouts().ping);
    if (hasBegun())
        setConnection(Connection::Lost);
    QTimer::singleShot(m_failedConnections++ == 0 ? Timeouts::Time(0) : timeouts().retry, this,
                       &Guest::connectToHost);
}

void Guest::handle(const protocol::Message& message)
{
    if (const auto* state = std::get_if<MatchState>(&message))
        handleState(*state);
    else if (const auto* error = std::get_if<protocol::Error>(&message))
        handleError(error->code);
    else if (std::holds_alternative<protocol::Leave>(message) && hasBegun())
        handleLeave();
}

void Guest::handleError(protocol::Error::Code code)
{
    using enum protocol::Error::Code;
    if (code == WrongCode) {
        end(tr("The host refused the invitation: the code is wrong."), true);
    } else if (code == WatchOnly) {
        end(tr("That address is only for watching. Open it in a web browser."), true);
    } else if (code == Version) {
        end(tr("The host speaks another version of the protocol. Use the same version of Noughts "
               "on both computers."),
            true);
    } else if (code == SeatTaken && knowsMatch() && !hasBegun() &&
               m_firstAnswer.remainingTimeAsDuration() > 2 * timeouts().retry) {
        m_link->drop(); // The host may not have seen yet that our earlier run is gone.
        reconnect();
    } else if (code == SeatTaken) {
        end(tr("The seat is taken: someone else has joined this game."), false);
    }
}

void Guest::handleState(MatchState state)
{
    const bool isBack = connection() != Connection::Connected;
    if (!isBack && state.revision <= m_state.revision)
        return;
    if (!isPlausible(state)) {
        end(tr("The host sent something that is not a legal game."), false);
        return;
    }
    for (const GuestRequest& sent : std::as_const(m_unacknowledged)) {
        if (sent.number <= state.acknowledged && sent.turn < m_state.turn)
            noteLateRequest(sent.action);
    }
    m_unacknowledged.removeIf(
        [&](const GuestRequest& sent) { return sent.number <= state.acknowledged; });
    m_lastNumber = std::max(m_lastNumber, state.acknowledged);
    // The protocol does not send where rounds begin, so the first position seen stands for that.
    const bool hasOpeningRule = state.contest.opening.rule() != OpeningRule::None;
    const Game firstSeen = hasOpeningRule ? Game(state.contest.game.rules()) : state.contest.game;
    state.beginning = knowsMatch() ? m_state.beginning : firstSeen;
    // A round counts only if this seat has made all of its own moves, whatever the host says.
    const bool arrivesBegun =
        protocol::hasActed(state, protocol::Seat::Guest) || !state.contest.game.setup().isEmpty();
    if (state.round == m_state.round)
        state.isPractice = m_state.isPractice;
    else
        state.isPractice = state.isPractice || arrivesBegun;
    m_state = std::move(state);
    m_failedConnections = 0;
    show(expected(), m_state.hostName);
    releaseClock();
    saveState();

    m_link->setRevision(m_state.revision);
    m_link->send(protocol::Ping{m_state.revision});
    const QList<GuestRequest> toResend = isBack ? m_unacknowledged : QList<GuestRequest>();
    setConnection(Connection::Connected);
    for (const GuestRequest& request : toResend)
        sendWhenSaved(request);
    finishLeaving();
}

bool Guest::isPlausible(const MatchState& state) const
{
    if (knowsMatch())
        return protocol::couldFollow(m_state, m_unacknowledged, state);
    return state.contest.declared != Ending::resignationBy(state.guestMark) &&
           state.contest.declared != Ending::timeoutOf(state.guestMark) &&
           state.contest.declared != Ending::agreedDraw() &&
           (!state.question || state.question->by == protocol::Seat::Host);
}

MatchState Guest::expected() const
{
    MatchState state = m_state;
    for (const GuestRequest& sent : m_unacknowledged) {
        if (sent.action != MatchAction::Move || sent.turn != state.turn)
            continue;
        if (auto after = protocol::receive(state, sent); std::holds_alternative<MatchState>(after))
            state = std::get<MatchState>(std::move(after));
    }
    return state;
}

} // namespace noughts
