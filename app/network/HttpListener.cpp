#include "app/network/HttpListener.h"

#include "app/network/Eviction.h"
#include "app/wording/UserError.h"

#include <QNetworkProxy>

namespace noughts {

HttpListener::HttpListener(const Invitation& address, Timeouts::Time timeout) : m_timeout(timeout)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_server.setListenBacklogSize(mostWaiting);
    if (!m_server.listen(QHostAddress(address.host), address.port)) {
        throw UserError(
            m_server.serverError() == QAbstractSocket::AddressInUseError
                ? tr("Port %1 is already in use.").arg(address.port)
                : tr("Cannot listen on %1: %2").arg(address.host, m_server.errorString()));
    }
    connect(&m_server, &QTcpServer::newConnection, this, &HttpListener::admitConnections);
}

void HttpListener::answer(QTcpSocket& socket, const http::Response& response, bool isHeadOnly)
{
    socket.write(http::write(response, isHeadOnly));
    socket.disconnectFromHost();
}

void HttpListener::exempt(const Link& link)
{
    m_waiting.removeIf([&link](const QPointer<QTcpSocket>& socket) {
        return socket && socket->peerPort() == link.socket().peerPort() &&
               socket->peerAddress() == link.socket().peerAddress();
    });
}

void HttpListener::admitConnections()
{
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        makeRoom();
        m_waiting << socket;
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        limitBuffers(*socket, protocol::largestFromGuest);
        QTimer::singleShot(m_timeout, socket, [self = QPointer(this), socket] {
            if (self && self->m_waiting.removeOne(socket))
                socket->abort();
        });
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { readRequest(socket); });
    }
}

void HttpListener::makeRoom()
{
    m_waiting.removeIf([](const QPointer<QTcpSocket>& socket) {
        return !socket || socket->state() == QAbstractSocket::UnconnectedState;
    });
    if (m_waiting.size() < mostWaiting)
        return;
    QList<QHostAddress> peers;
    for (const QTcpSocket* socket : std::as_const(m_waiting))
        peers << socket->peerAddress();
    m_waiting.takeAt(oldestFromBusiestAddress(peers))->abort();
}

void HttpListener::readRequest(QTcpSocket* socket)
{
    const auto reading = http::read(socket->peek(http::largestRequest));
    if (std::holds_alternative<http::Incomplete>(reading))
        return;
    socket->disconnect(this);
    if (const auto* request = std::get_if<http::Request>(&reading))
        emit requestReceived(socket, *request);
    else
        answer(*socket, {std::get<http::Status>(reading)});
}

} // namespace noughts
