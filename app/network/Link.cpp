#include "app/network/Link.h"

namespace noughts {
namespace {

constexpr qint64 mostUnsent = qint64{256} * 1024;

} // namespace

void limitBuffers(QTcpSocket& stream, int largestMessage)
{
    stream.setReadBufferSize(qint64{4} * largestMessage);
    QObject::connect(&stream, &QTcpSocket::readyRead, &stream, [&stream] {
        if (stream.bytesToWrite() > mostUnsent)
            stream.abort();
    });
}

Link::Link(QWebSocket* socket, int largestMessage, const Timeouts& timeouts, QObject* parent)
    : QObject(parent), m_socket(socket)
{
    socket->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(largestMessage);
    socket->setMaxAllowedIncomingMessageSize(largestMessage);
    connect(socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        m_watchdog.start();
        m_lastHeard.start();
        if (const auto message = protocol::decode(text.toUtf8()))
            emit received(*message);
        else
            emit receivedMalformed();
    });
    connect(socket, &QWebSocket::binaryMessageReceived, this, &Link::receivedMalformed);
    connect(socket, &QWebSocket::disconnected, this, &Link::lose, Qt::QueuedConnection);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto failed = &QWebSocket::errorOccurred;
#else
    const auto failed = qOverload<QAbstractSocket::SocketError>(&QWebSocket::error);
#endif
    connect(socket, failed, this, &Link::lose, Qt::QueuedConnection);
    connect(&m_watchdog, &QTimer::timeout, this, &Link::lose);
    connect(&m_pinger, &QTimer::timeout, this, [this] { send(protocol::Ping{m_revision}); });
    m_watchdog.start(timeouts.silence);
    m_pinger.start(timeouts.ping);
    m_lastHeard.start();
}

void Link::send(const protocol::Message& message)
{
    // A peer that does not read must not fill our memory.
    if (m_socket->bytesToWrite() > mostUnsent) {
        m_socket->abort();
    } else if (m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->sendTextMessage(QString::fromUtf8(protocol::encode(message)));
        m_socket->flush();
    }
}

void Link::sendLeave()
{
    // Whoever has read that far answers the ping frame, unless they close the link in good order.
    connect(m_socket, &QWebSocket::pong, this, &Link::leaveArrived, Qt::QueuedConnection);
    connect(m_socket, &QWebSocket::aboutToClose, this, &Link::leaveArrived, Qt::QueuedConnection);
    m_pinger.stop();
    send(protocol::Leave{});
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->ping();
}

void Link::drop()
{
    if (std::exchange(m_isDropped, true))
        return;
    disconnect();
    m_socket->disconnect(this);
    m_pinger.stop();
    m_watchdog.stop();
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->close();
    deleteLater();
}

void Link::refuse(protocol::Error::Code code)
{
    send(protocol::Error{code});
    drop();
}

void Link::lose()
{
    if (!m_isDropped)
        emit lost();
    drop();
}

} // namespace noughts
