#pragma once

#include "app/network/NetworkMatch.h"

#include <QDeadlineTimer>

namespace noughts {

/// The seat that joins. It shows its own moves at once, and takes from the host only what could
/// have happened.
class Guest final : public NetworkMatch {
    Q_OBJECT

public:
    /// Connects, and again whenever the link is lost. A match that was cut off is taken up again.
    Guest(const Setting& setting, const Invitation& invitation);

    void act(protocol::Deed deed) override;

private:
    bool hasUnheardNews() const override { return !m_unacknowledged.isEmpty(); }
    QString storeKey() const override { return "joined " + m_invitation.code; }

    void dial();
    void redial();
    void hear(const protocol::Message& message);
    void hearError(protocol::Error::Code code);
    void hearState(const protocol::State& state);
    bool couldFollow(const protocol::State& state) const;
    void followSession();
    void request(protocol::Deed deed, Cell cell = {});
    bool hasMoveOnItsWay() const;

    protocol::Hello m_hello;
    /// This seat was taken by an earlier run.
    bool m_isReturning = false;
    bool m_hasState = false;
    QDeadlineTimer m_firstAnswer;
    int m_failedDials = 0;
    int m_lastNumber = 0;
    QList<protocol::Request> m_unacknowledged;
    /// What this seat has asked for in the current turn.
    QList<protocol::Deed> m_consents;
};

} // namespace noughts
