#include "app/network/Guest.h"

#include <QNetworkProxy>

namespace noughts {

using protocol::Deed;

Guest::Guest(const Setting& setting, const Invitation& invitation)
    : NetworkMatch(setting, protocol::Seat::Guest, invitation),
      m_firstAnswer(setting.patience.answer)
{
    const QString keptToken = restore()["token"].toString();
    m_isReturning = !m_state.round.isNull();
    m_hello = {protocol::version, ownName(),
               keptToken.isEmpty() ? Invitation::newCode() + Invitation::newCode() : keptToken,
               Invitation::newCode()};
    store({{"token", m_hello.token}});
    connect(&session(), &Session::changed, this, &Guest::followSession);
    QTimer::singleShot(0, this, &Guest::dial);
    QTimer::singleShot(patience().answer, this, [this] {
        if (!m_hasState)
            end(tr("The host at %1 does not answer.").arg(m_invitation.url().authority()), false);
    });
}

void Guest::act(Deed deed)
{
    if (m_hasState && connection() != Connection::Ended)
        request(deed);
}

void Guest::dial()
{
    if (connection() == Connection::Ended)
        return;
    auto* socket = new QWebSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    m_link = new Link(socket, patience(), this);
    connect(socket, &QWebSocket::connected, m_link, [this] { m_link->send(m_hello); });
    connect(m_link, &Link::received, this, &Guest::hear);
    connect(m_link, &Link::receivedJunk, this,
            [this] { end(tr("The host sent something that is not a legal game."), false); });
    connect(m_link, &Link::lost, this, [this, socket] {
        const auto error = socket->error();
        const bool isNobodyThere = error == QAbstractSocket::ConnectionRefusedError ||
                                   error == QAbstractSocket::HostNotFoundError ||
                                   error == QAbstractSocket::NetworkError;
        if (!m_hasState && !m_isReturning && isNobodyThere)
            end(tr("Nobody is listening at %1.").arg(m_invitation.url().authority()), true);
        else
            redial();
    });
    socket->open(m_invitation.url());
}

void Guest::redial()
{
    if (m_hasState)
        setConnection(Connection::Lost);
    QTimer::singleShot(m_failedDials++ == 0 ? Patience::Time(0) : patience().retry, this,
                       &Guest::dial);
}

void Guest::hear(const protocol::Message& message)
{
    if (const auto* state = std::get_if<protocol::State>(&message))
        hearState(*state);
    else if (const auto* error = std::get_if<protocol::Error>(&message))
        hearError(error->code);
    else if (std::holds_alternative<protocol::Leave>(message) && m_hasState)
        hearLeave();
}

void Guest::hearError(protocol::Error::Code code)
{
    using enum protocol::Error::Code;
    if (code == WrongCode) {
        end(tr("The host refused the invitation: the code is wrong."), true);
    } else if (code == Version) {
        end(tr("The host speaks another version of the protocol. Use the same version of Noughts "
               "on both computers."),
            true);
    } else if (code == SeatTaken && m_isReturning &&
               m_firstAnswer.remainingTimeAsDuration() > 2 * patience().retry) {
        m_link->drop(); // The host may not have seen yet that our earlier run is gone.
        redial();
    } else if (code == SeatTaken) {
        end(tr("The seat is taken: someone else has joined this game."), false);
    }
}

void Guest::hearState(const protocol::State& state)
{
    const bool isBack = connection() != Connection::Connected;
    if (m_hasState && state.revision <= m_state.revision && !isBack)
        return;
    if (m_hasState && !couldFollow(state)) {
        end(tr("The host sent something that is not a legal game."), false);
        return;
    }
    m_unacknowledged.removeIf(
        [&](const protocol::Request& sent) { return sent.number <= state.acknowledged; });
    m_lastNumber = std::max(m_lastNumber, state.acknowledged);
    if (state.turn != m_state.turn && m_unacknowledged.isEmpty() && !state.question)
        m_consents.clear();
    const bool isReply = m_hasState && session().outsiderOnTurn() && state.round == m_state.round &&
                         state.resigned == Mark::None &&
                         state.game.length() == session().game().length() + 1;
    m_state = state;
    m_hasState = true;
    m_isReturning = false;
    m_failedDials = 0;
    store({{"token", m_hello.token}});

    if (isReply)
        session().outsiderOnTurn()->deliver(state.game.moves().back());
    if (!hasMoveOnItsWay())
        showState(state.hostName);
    m_link->setRevision(state.revision);
    m_link->send(protocol::Ping{state.revision});
    for (const protocol::Request& sent : isBack ? m_unacknowledged : QList<protocol::Request>())
        m_link->send(sent);
    setConnection(Connection::Connected);
    finishLeaving();
}

/// The host may add one move of its own. All else needs this seat's consent.
bool Guest::couldFollow(const protocol::State& state) const
{
    const Game& shown = session().game();
    const Result result = session().round().result();
    if (state.game.rules() != shown.rules())
        return false;
    if (state.round != m_state.round) {
        return m_consents.contains(Deed::Rematch) && state.guestMark != m_state.guestMark &&
               state.earlier == (m_state.earlier + Score::of(result)).swapped();
    }
    const auto agreed = static_cast<int>(
        std::ranges::mismatch(shown.moves(), state.game.moves()).in1 - shown.moves().begin());
    const int undoable =
        static_cast<int>(hasMoveOnItsWay()) + (m_consents.contains(Deed::Undo) ? 2 : 0);
    const int added = state.game.length() - agreed;
    const bool isResignationFair =
        state.resigned == m_state.resigned ||
        (m_state.resigned == Mark::None &&
         (state.resigned != state.guestMark || m_consents.contains(Deed::Resign)));
    return state.guestMark == m_state.guestMark && state.earlier == m_state.earlier &&
           isResignationFair && shown.length() - agreed <= undoable &&
           added <= static_cast<int>(moverAfter(agreed) != state.guestMark);
}

void Guest::followSession()
{
    const Game& shown = session().game();
    const bool isOwnMove = m_hasState && session().isShared() &&
                           shown.length() == m_state.game.length() + 1 &&
                           moverAfter(m_state.game.length()) == m_state.guestMark;
    if (isOwnMove && !hasMoveOnItsWay() && connection() != Connection::Ended)
        request(Deed::Move, shown.moves().back());
}

void Guest::request(Deed deed, Cell cell)
{
    // Our own move, once the host has it, begins the next turn.
    m_unacknowledged.append(
        {deed, ++m_lastNumber, m_state.turn + static_cast<int>(hasMoveOnItsWay()), cell});
    m_consents << deed;
    if (connection() == Connection::Connected)
        m_link->send(m_unacknowledged.last());
}

bool Guest::hasMoveOnItsWay() const
{
    return std::ranges::any_of(m_unacknowledged, [this](const protocol::Request& sent) {
        return sent.deed == Deed::Move && sent.turn == m_state.turn;
    });
}

} // namespace noughts
