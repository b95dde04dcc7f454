#pragma once

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace noughts::test {

/// Relays connections on loopback to a port, and can cut or swallow them.
class CuttingProxy : public QTcpServer {
public:
    /// Given the size of each piece that is relayed: how many of its bytes pass before a cut.
    /// Negative for no cut.
    std::function<qsizetype(qsizetype)> cutter;
    bool swallows = false;
    int cuts = 0;

    explicit CuttingProxy(quint16 target)
    {
        setProxy(QNetworkProxy::NoProxy);
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket* near = nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->setProxy(QNetworkProxy::NoProxy);
            far->connectToHost(QHostAddress::LocalHost, target);
            relay(near, far, near);
            relay(far, near, near);
        });
    }

    void cutAll()
    {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>()) {
            if (socket->state() == QAbstractSocket::ConnectedState && socket->parent() == this)
                ++cuts;
            socket->abort();
        }
    }

private:
    void relay(QTcpSocket* from, QTcpSocket* to, QTcpSocket* owner)
    {
        connect(from, &QTcpSocket::readyRead, to, [this, from, to] {
            const QByteArray bytes = from->readAll();
            const qsizetype passed = cutter ? cutter(bytes.size()) : -1;
            if (swallows || !to->isOpen())
                return;
            to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            to->write(passed < 0 ? bytes : bytes.left(passed));
            if (to->state() == QAbstractSocket::ConnectedState)
                to->flush();
            if (passed >= 0)
                cutAll();
        });
        connect(from, &QTcpSocket::disconnected, owner, &QObject::deleteLater);
    }
};

} // namespace noughts::test
