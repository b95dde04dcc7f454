#include "app/network/Host.h"

namespace noughts {

using protocol::Deed;
using protocol::Seat;
using Code = protocol::Error::Code;

Host::Host(const Setting& setting, const Invitation& address, const Game& opening, Mark ownMark)
    : NetworkMatch(setting, Seat::Host, address), m_opening(opening)
{
    const QJsonObject kept = address.port == 0 ? QJsonObject() : restore();
    if (m_state.round.isNull() || m_state.game.rules() != opening.rules()) {
        m_invitation.code = Invitation::newCode();
        m_state = {.round = QUuid::createUuid(), .game = opening, .guestMark = opponent(ownMark)};
    } else {
        m_invitation.code = kept["code"].toString();
        m_guest = {.name = kept["guest"].toString(), .token = kept["token"].toString()};
        m_firstTurnOfRound = m_state.turn;
    }
    m_state.hostName = ownName();

    m_lobby = std::make_unique<Lobby>(m_invitation, patience());
    m_invitation.port = m_lobby->port();
    if (const QHostAddress listened(address.host);
        listened == QHostAddress::AnyIPv4 || listened == QHostAddress::AnyIPv6)
        m_invitation.host = Invitation::localAddresses().first();
    connect(m_lobby.get(), &Lobby::knocked, this, &Host::seat);
    connect(this, &NetworkMatch::ended, this, [this] { m_lobby.reset(); }, Qt::QueuedConnection);
    connect(&session(), &Session::changed, this, &Host::followSession);
    if (!m_guest.token.isEmpty()) {
        showState(m_guest.name);
        setConnection(Connection::Lost);
    }
    publish();
}

void Host::act(Deed deed)
{
    if (session().isShared() && connection() != Connection::Ended)
        apply(Seat::Host, deed);
}

void Host::seat(Link* link, const protocol::Hello& hello)
{
    // The same run may come back before its old link is seen to be dead. Another run must wait.
    const bool isFree = m_guest.token.isEmpty() ||
                        (hello.token == m_guest.token && (connection() != Connection::Connected ||
                                                          hello.instance == m_guest.instance));
    if (!isFree || connection() == Connection::Ended) {
        link->send(protocol::Error{Code::SeatTaken});
        link->drop();
        return;
    }
    if (m_link)
        m_link->drop();
    m_link = link;
    m_guest = hello;
    link->setParent(this);
    connect(link, &Link::received, this, &Host::hear);
    connect(link, &Link::receivedJunk, this,
            [this] { m_link->send(protocol::Error{Code::Malformed}); });
    connect(link, &Link::lost, this, [this] { setConnection(Connection::Lost); });
    showState(m_guest.name);
    setConnection(Connection::Connected);
    publish();
}

void Host::hear(const protocol::Message& message)
{
    if (const auto* request = std::get_if<protocol::Request>(&message)) {
        hearRequest(*request);
    } else if (const auto* ping = std::get_if<protocol::Ping>(&message)) {
        m_heardRevision = std::max(m_heardRevision, ping->revision);
        finishLeaving();
    } else if (std::holds_alternative<protocol::Leave>(message)) {
        hearLeave();
    } else {
        m_link->send(protocol::Error{Code::Malformed});
    }
}

void Host::hearRequest(const protocol::Request& request)
{
    if (request.number <= m_state.acknowledged)
        return;
    const bool isCurrent = request.turn == m_state.turn ||
                           (request.deed == Deed::Resign && request.turn >= m_firstTurnOfRound);
    if (isCurrent && request.deed == Deed::Move) {
        RemotePlayer* guest = session().outsiderOnTurn();
        if (!guest || Board(session().board()).play(request.cell)) {
            m_link->send(protocol::Error{guest ? Code::IllegalMove : Code::OutOfTurn});
            return;
        }
        m_state.acknowledged = request.number;
        guest->deliver(request.cell);
        return;
    }
    m_state.acknowledged = request.number;
    if (isCurrent)
        apply(Seat::Guest, request.deed);
    else
        publish();
}

void Host::apply(Seat seat, Deed deed)
{
    if (deed == Deed::Undo || deed == Deed::Rematch) {
        ask(seat, deed);
    } else if (deed == Deed::Decline) {
        m_state.question.reset();
    } else if (deed == Deed::Resign && session().round().result() == Result::Open) {
        m_state.resigned = m_state.markOf(seat);
        changeRound();
    }
    publish();
}

void Host::ask(Seat seat, Deed deed)
{
    const auto question = m_state.question;
    const Result result = session().round().result();
    if (!question || question->by == seat || question->deed != deed) {
        if (deed == Deed::Undo ? m_state.hasMoveToUndo(seat) : result != Result::Open)
            m_state.question = {seat, deed};
        return;
    }
    if (deed == Deed::Undo) {
        m_state.game.undo();
        if (m_state.game.board().toMove() != m_state.markOf(question->by))
            m_state.game.undo();
        m_state.game.truncate();
    } else {
        m_state.earlier = (m_state.earlier + Score::of(result)).swapped();
        m_state.guestMark = opponent(m_state.guestMark);
        m_state.round = QUuid::createUuid();
        m_state.game = m_opening;
        m_state.resigned = Mark::None;
        m_firstTurnOfRound = m_state.turn + 1;
    }
    changeRound();
}

void Host::changeRound()
{
    ++m_state.turn;
    m_state.question.reset();
    showState(m_guest.name);
}

void Host::followSession()
{
    if (!session().isShared() || connection() == Connection::Ended ||
        session().game() == m_state.game)
        return;
    m_state.game = session().game();
    ++m_state.turn;
    m_state.question.reset();
    publish();
}

void Host::publish()
{
    ++m_state.revision;
    store({{"code", m_invitation.code}, {"token", m_guest.token}, {"guest", m_guest.name}});
    if (connection() == Connection::Connected)
        m_link->send(m_state);
    emit statusChanged();
}

} // namespace noughts
