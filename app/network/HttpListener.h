#pragma once

#include "app/network/Http.h"
#include "app/network/Invitation.h"
#include "app/network/Link.h"

#include <QPointer>
#include <QTcpServer>

namespace noughts {

/// Accepts connections and reads their HTTP requests. Until one is answered or exempted, it limits
/// their number, their time and the size of their request. At the limit it drops the oldest
/// connection of the busiest address, so that a flood cannot keep the guest out.
class HttpListener final : public QObject {
    Q_OBJECT

public:
    /// Enough for a class whose browsers all fetch the page at once.
    static constexpr int mostWaiting = 128;

    /// Listens until it is destroyed. Throws UserError.
    HttpListener(const Invitation& address, Timeouts::Time timeout);

    quint16 port() const { return m_server.serverPort(); }
    /// Sends the answer and closes the connection.
    static void answer(QTcpSocket& socket, const http::Response& response, bool isHeadOnly = false);
    /// Lifts the limits from the connection that carries this link.
    void exempt(const Link& link);

signals:
    /// The request is still unread in the socket.
    void requestReceived(QTcpSocket* socket, const noughts::http::Request& request);

private:
    void admitConnections();
    void makeRoom();
    void readRequest(QTcpSocket* socket);

    Timeouts::Time m_timeout;
    QTcpServer m_server;
    QList<QPointer<QTcpSocket>> m_waiting;
};

} // namespace noughts
