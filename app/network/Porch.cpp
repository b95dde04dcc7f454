#include "app/network/Porch.h"

#include "app/network/Crowd.h"
#include "app/wording/UserError.h"

#include <QNetworkProxy>

namespace noughts {

Porch::Porch(const Invitation& address, Timeouts::Time patience) : m_patience(patience)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(mostWaiting);
    if (!m_listener.listen(QHostAddress(address.host), address.port)) {
        throw UserError(
            m_listener.serverError() == QAbstractSocket::AddressInUseError
                ? tr("Port %1 is already in use.").arg(address.port)
                : tr("Cannot listen on %1: %2").arg(address.host, m_listener.errorString()));
    }
    connect(&m_listener, &QTcpServer::newConnection, this, &Porch::admitConnections);
}

void Porch::answer(QTcpSocket& socket, const http::Response& response, bool isHeadOnly)
{
    socket.write(http::write(response, isHeadOnly));
    socket.disconnectFromHost();
}

void Porch::letIn(const Link& link)
{
    m_waiting.removeIf([&link](const QPointer<QTcpSocket>& socket) {
        return socket && socket->peerPort() == link.socket().peerPort() &&
               socket->peerAddress() == link.socket().peerAddress();
    });
}

void Porch::admitConnections()
{
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        makeRoom();
        m_waiting << socket;
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        limitBuffers(*socket);
        QTimer::singleShot(m_patience, socket, [porch = QPointer(this), socket] {
            if (porch && porch->m_waiting.removeOne(socket))
                socket->abort();
        });
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { readRequest(socket); });
    }
}

void Porch::makeRoom()
{
    m_waiting.removeIf([](const QPointer<QTcpSocket>& socket) {
        return !socket || socket->state() == QAbstractSocket::UnconnectedState;
    });
    if (m_waiting.size() < mostWaiting)
        return;
    QList<QHostAddress> peers;
    for (const QTcpSocket* socket : std::as_const(m_waiting))
        peers << socket->peerAddress();
    m_waiting.takeAt(oldestOfLargestCrowd(peers))->abort();
}

void Porch::readRequest(QTcpSocket* socket)
{
    const auto reading = http::read(socket->peek(http::largestRequest));
    if (std::holds_alternative<http::Incomplete>(reading))
        return;
    socket->disconnect(this);
    if (const auto* request = std::get_if<http::Request>(&reading))
        emit asked(socket, *request);
    else
        answer(*socket, {std::get<http::Status>(reading)});
}

} // namespace noughts
