#pragma once

#include "app/network/HttpListener.h"

#include <QJsonObject>
#include <QWebSocketServer>

namespace noughts {

/// Routes the host's connections. With a right code, a request gets the page, and a WebSocket is
/// passed on once it has sent a hello of our version.
class Lobby final : public QObject {
    Q_OBJECT

public:
    /// Each has a code of its own.
    enum class Role { Guest, Spectator };
    /// The page's settings and words, in the best of these languages.
    using PageSetup = std::function<QJsonObject(Role role, const QStringList& languages)>;

    /// Listens until it is destroyed. Throws UserError.
    Lobby(const Invitation& invitation, QString spectatorCode, const Timeouts& timeouts,
          PageSetup pageSetup);

    quint16 port() const { return m_listener.port(); }

signals:
    /// The receiver takes the link, or drops it.
    void helloReceived(noughts::Lobby::Role role, noughts::Link* link,
                       const noughts::protocol::Hello& hello);

private:
    std::optional<Role> roleFor(const QString& code) const;
    void route(QTcpSocket* socket, const http::Request& request);
    void awaitHello(QWebSocket* socket);
    void handle(Role role, Link* link, const protocol::Message& message);

    QString m_guestCode;
    QString m_spectatorCode;
    Timeouts m_timeouts;
    PageSetup m_pageSetup;
    HttpListener m_listener;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace noughts
