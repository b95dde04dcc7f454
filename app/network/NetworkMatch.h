#pragma once

#include "app/network/Invitation.h"
#include "app/network/Link.h"
#include "app/session/Session.h"
#include "app/storage/Archive.h"

#include <QJsonObject>
#include <QPointer>

namespace noughts {

/// One seat of a match over the network, which shares a Session's rounds with the other seat.
/// Destroying it without leave() keeps the match in the store, to be taken up after a restart.
class NetworkMatch : public QObject {
    Q_OBJECT

public:
    enum class Connection { NotYet, Connected, Lost, Ended };

    struct Setting {
        Session& session;
        Archive& archive;
        /// Who plays at this end.
        Participant player;
        Patience patience{};
    };

    const Invitation& invitation() const { return m_invitation; }
    Connection connection() const { return m_connection; }
    /// What the other seat has asked for, if anything.
    std::optional<protocol::Deed> theirQuestion() const;
    bool canAsk(protocol::Deed deed) const;
    /// How things stand, in words.
    QString status() const;

    /// Any deed but a move, which is made in the Session. Asking for what the other seat has asked
    /// for agrees to it.
    virtual void act(protocol::Deed deed) = 0;
    /// Ends the match for good, once the other seat has heard all that happened.
    void leave();

signals:
    void statusChanged();
    /// `problem` is empty where the match was left between rounds.
    void ended(const QString& problem);

protected:
    NetworkMatch(Setting setting, protocol::Seat seat, Invitation invitation);

    virtual bool hasUnheardNews() const = 0;
    /// The key under which the match is kept in the store.
    virtual QString storeKey() const = 0;

    QJsonObject restore();
    /// Returns once it is in the store, with the state, so that no restart forgets what was sent.
    void store(QJsonObject extras);
    QString ownName() const;
    /// Puts the state into the Session.
    void showState(const QString& theirName);
    void setConnection(Connection connection);
    void finishLeaving();
    void hearLeave();
    void end(const QString& problem, bool isForGood);

    Session& session() const { return m_setting.session; }
    const Patience& patience() const { return m_setting.patience; }
    bool isLeaving() const { return m_leaveTimer.isActive(); }

    Invitation m_invitation;
    protocol::State m_state;
    QPointer<Link> m_link;

private:
    Setting m_setting;
    protocol::Seat m_seat;
    Connection m_connection = Connection::NotYet;
    QTimer m_leaveTimer;
    QTimer m_absenceTimer;
};

} // namespace noughts
