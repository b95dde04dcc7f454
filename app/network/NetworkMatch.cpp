#include "app/network/NetworkMatch.h"

#include "app/wording/GameWords.h"

#include <QJsonDocument>

namespace noughts {

using protocol::Deed;

NetworkMatch::NetworkMatch(Setting setting, protocol::Seat seat, Invitation invitation)
    : m_invitation(std::move(invitation)), m_setting(std::move(setting)), m_seat(seat)
{
    m_leaveTimer.setSingleShot(true);
    m_absenceTimer.setSingleShot(true);
    connect(&m_leaveTimer, &QTimer::timeout, this, [this] { end({}, true); });
    connect(&m_absenceTimer, &QTimer::timeout, this,
            [this] { end(tr("The connection was lost and did not come back."), false); });
}

std::optional<Deed> NetworkMatch::theirQuestion() const
{
    return m_state.question && m_state.question->by != m_seat
               ? std::optional(m_state.question->deed)
               : std::nullopt;
}

bool NetworkMatch::canAsk(Deed deed) const
{
    if (!session().isShared() || m_connection == Connection::Ended)
        return false;
    if (deed == Deed::Undo)
        return theirQuestion() == deed || m_state.hasMoveToUndo(m_seat);
    return (session().round().result() == Result::Open) == (deed == Deed::Resign);
}

QString NetworkMatch::status() const
{
    if (m_connection == Connection::NotYet)
        return m_seat == protocol::Seat::Host ? tr("Waiting for a friend to join.")
                                              : tr("Connecting…");
    if (m_connection != Connection::Connected)
        return tr("The connection is lost. Waiting for it to come back…");

    const Lineup& players = session().players();
    const QString name = GameWords::name(players, opponent(m_state.markOf(m_seat)));
    if (const auto deed = theirQuestion())
        return (deed == Deed::Undo ? tr("%1 asks to take back a move.")
                                   : tr("%1 asks for a rematch."))
            .arg(name);
    if (m_state.question)
        return tr("Waiting for %1 to agree.").arg(name);
    if (m_state.resigned != Mark::None)
        return tr("%1 resigned.").arg(GameWords::mark(m_state.resigned));
    return tr("Playing with %1.").arg(name);
}

void NetworkMatch::leave()
{
    if (m_connection == Connection::Ended || isLeaving())
        return;
    // A result is worth waiting for a lost friend to hear. An unfinished round is not.
    const bool isWorthWaiting =
        m_connection == Connection::Connected ||
        (session().isShared() && session().round().result() != Result::Open);
    m_leaveTimer.start(isWorthWaiting ? patience().answer : Patience::Time(0));
    finishLeaving();
}

void NetworkMatch::finishLeaving()
{
    if (!isLeaving() || m_connection != Connection::Connected || hasUnheardNews())
        return;
    m_link->send(protocol::Leave{});
    end({}, true);
}

void NetworkMatch::hearLeave()
{
    const bool isMidRound =
        session().round().result() == Result::Open && session().game().length() > 0;
    end(isMidRound && !isLeaving() ? tr("The other player left in the middle of the round.")
                                   : QString(),
        true);
}

void NetworkMatch::end(const QString& problem, bool isForGood)
{
    if (std::exchange(m_connection, Connection::Ended) == Connection::Ended)
        return;
    m_leaveTimer.stop();
    m_absenceTimer.stop();
    if (m_link)
        m_link->drop();
    if (isForGood)
        m_setting.archive.setValue(storeKey(), {});
    emit ended(problem);
}

QJsonObject NetworkMatch::restore()
{
    m_setting.archive.flush();
    const QJsonObject kept =
        QJsonDocument::fromJson(m_setting.archive.value(storeKey()).toUtf8()).object();
    if (const auto message = protocol::decode(kept["state"].toString().toUtf8());
        message && std::holds_alternative<protocol::State>(*message))
        m_state = std::get<protocol::State>(*message);
    return kept;
}

void NetworkMatch::store(QJsonObject extras)
{
    extras["state"] = QString::fromUtf8(protocol::encode(m_state));
    m_setting.archive.setValue(
        storeKey(), QString::fromUtf8(QJsonDocument(extras).toJson(QJsonDocument::Compact)));
    m_setting.archive.flush();
}

QString NetworkMatch::ownName() const
{
    const Participant& player = m_setting.player;
    return player.name.isEmpty() && player.level ? GameWords::level(*player.level) : player.name;
}

void NetworkMatch::showState(const QString& theirName)
{
    const Mark own = m_state.markOf(m_seat);
    // Each seat has its own id for the round, since both may use one store.
    Round round{m_state.game, Lineup::againstOutsider(own, theirName),
                QUuid::createUuidV5(m_state.round, QString::number(static_cast<int>(m_seat)))};
    round.players[own] = m_setting.player;
    round.resigned = m_state.resigned;
    if (round.id == session().round().id)
        round.started = session().round().started;
    if (round != session().round() || !session().isShared())
        session().resumeShared(round, m_state.earlier);
}

void NetworkMatch::setConnection(Connection connection)
{
    if (m_connection == Connection::Ended)
        return;
    if (connection != Connection::Lost)
        m_absenceTimer.stop();
    else if (!m_absenceTimer.isActive())
        m_absenceTimer.start(patience().absence);
    m_connection = connection;
    emit statusChanged();
}

} // namespace noughts
