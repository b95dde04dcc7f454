#pragma once

#include "app/network/HttpListener.h"

#include <QJsonObject>
#include <QWebSocketServer>

namespace noughts {

/// The host's front door. It serves the page to those who have a code, and passes on those who have
/// one and speak our version.
class Lobby final : public QObject {
    Q_OBJECT

public:
    /// Each has a code of its own.
    enum class Role { Guest, Spectator };
    /// What the page begins with, in the best of these languages.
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
    void greet(QWebSocket* socket);
    void hear(Role role, Link* link, const protocol::Message& message);

    QString m_guestCode;
    QString m_spectatorCode;
    Timeouts m_timeouts;
    PageSetup m_pageSetup;
    HttpListener m_listener;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace noughts
