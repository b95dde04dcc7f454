#pragma once

#include "app/network/Messages.h"

#include <QElapsedTimer>
#include <QTcpSocket>
#include <QTimer>
#include <QWebSocket>

namespace noughts {

/// The time limits of a match. Tests shorten them.
struct Timeouts {
    using Time = std::chrono::milliseconds;

    Time ping{2'000};
    /// A link that has been silent for this long is lost.
    Time silence{7'000};
    /// For the host's first state, for a guest's hello, and for acknowledgements before leaving.
    Time answer{8'000};
    /// For the other end to confirm that this one has left.
    Time farewell{3'000};
    /// After this long without an answer, the user is told that a request is being sent.
    Time delay{500};
    /// Between attempts to connect again, after the first.
    Time retry{300};
    /// A wrong code is answered this much later.
    Time penalty{1'000};
    /// For a lost friend to come back.
    Time absence{600'000};
    /// The same for a page, since a phone goes to sleep while its owner waits.
    Time pageAbsence{600'000};
};

/// Bounds the memory of the connection under a WebSocket. Qt answers each ping frame by itself, so
/// this cuts off a peer that sends them and never reads.
void limitBuffers(QTcpSocket& stream, int largestMessage);

/// A WebSocket that carries messages, keeps itself alive, and says when it is lost.
/// Its owner lets go of it with drop(), which is safe inside its signals.
class Link final : public QObject {
    Q_OBJECT

public:
    /// Takes over the socket. An incoming message of more than `largestMessage` bytes closes it.
    Link(QWebSocket* socket, int largestMessage, const Timeouts& timeouts, QObject* parent);

    QWebSocket& socket() const { return *m_socket; }
    void send(const protocol::Message& message);
    /// The revision that pings carry.
    void setRevision(int revision) { m_revision = revision; }
    /// Since the last message came.
    Timeouts::Time silence() const { return Timeouts::Time(m_lastHeard.elapsed()); }
    /// Sends Leave. `leaveArrived` follows if the other end gets it.
    void sendLeave();
    /// No more signals come. What has been sent is still delivered if it can be.
    void drop();
    /// Says why, and drops it.
    void refuse(protocol::Error::Code code);

signals:
    void received(const noughts::protocol::Message& message);
    void receivedMalformed();
    void leaveArrived();
    /// Once. The link has dropped itself.
    void lost();

private:
    void lose();

    QWebSocket* m_socket;
    QTimer m_pinger;
    QTimer m_watchdog;
    QElapsedTimer m_lastHeard;
    int m_revision = 0;
    bool m_isDropped = false;
};

} // namespace noughts
