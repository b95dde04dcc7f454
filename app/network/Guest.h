#pragma once

#include "app/network/NetworkMatch.h"

#include <QDeadlineTimer>

namespace noughts {

/// The seat that joins. It shows its own moves at once, and accepts only states that follow legally
/// from the last.
class Guest final : public NetworkMatch {
    Q_OBJECT

public:
    /// Connects, and again whenever the link is lost. A match that was cut off is taken up again.
    Guest(const Setting& setting, const Invitation& invitation);

private:
    void perform(protocol::MatchAction action, Step step) override;
    bool awaitsAcknowledgement() const override { return !m_unacknowledged.isEmpty(); }
    QList<protocol::GuestRequest> pendingRequests() const override { return m_unacknowledged; }

    MatchKey storeKey() const override { return MatchKey::ofGuest(m_invitation.code); }

    void resume(const StoredMatch& stored);
    void saveState();
    void connectToHost();
    void reconnect();
    void handle(const protocol::Message& message);
    void handleError(protocol::Error::Code code);
    void handleState(protocol::MatchState state);
    bool isPlausible(const protocol::MatchState& state) const;
    /// The host's state, with those of this seat's steps in it that are still on their way.
    protocol::MatchState expected() const;
    /// Whether a state is known, if only from an earlier run.
    bool knowsMatch() const { return !m_state.round.isNull(); }

    protocol::Hello m_hello;
    QDeadlineTimer m_firstAnswer;
    int m_failedConnections = 0;
    int m_lastNumber = 0;
    QList<protocol::GuestRequest> m_unacknowledged;
};

} // namespace noughts
