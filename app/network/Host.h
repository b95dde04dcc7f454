#pragma once

#include "app/network/Lobby.h"
#include "app/network/NetworkMatch.h"

namespace noughts {

/// The seat that listens, and whose Session is the referee.
class Host final : public NetworkMatch {
    Q_OBJECT

public:
    /// Listens at the address, where port 0 takes a free one. If a match on these rules was cut off
    /// at this very port, it is taken up again. Throws UserError.
    Host(const Setting& setting, const Invitation& address, const Game& opening, Mark ownMark);

    void act(protocol::Deed deed) override;

private:
    bool hasUnheardNews() const override { return m_heardRevision < m_state.revision; }
    QString storeKey() const override { return QString("hosted at %1").arg(m_invitation.port); }

    void seat(Link* link, const protocol::Hello& hello);
    void hear(const protocol::Message& message);
    void hearRequest(const protocol::Request& request);
    void apply(protocol::Seat seat, protocol::Deed deed);
    void ask(protocol::Seat seat, protocol::Deed deed);
    void changeRound();
    void followSession();
    void publish();

    std::unique_ptr<Lobby> m_lobby;
    Game m_opening;
    /// Its token is empty until someone has joined.
    protocol::Hello m_guest;
    int m_firstTurnOfRound = 0;
    int m_heardRevision = 0;
};

} // namespace noughts
