#pragma once

#include "app/network/Porch.h"

#include <QJsonObject>
#include <QWebSocketServer>

namespace noughts {

/// The host's front door. It serves the page to those who have a code, and passes on those who have
/// one and speak our version.
class Lobby final : public QObject {
    Q_OBJECT

public:
    /// Each has a code of its own.
    enum class Entrance { Seat, Gallery };
    /// What the page begins with, in the best of these languages.
    using PageSetup = std::function<QJsonObject(Entrance entrance, const QStringList& languages)>;

    /// Listens until it is destroyed. Throws UserError.
    Lobby(const Invitation& invitation, QString galleryCode, const Timeouts& timeouts,
          PageSetup pageSetup);

    quint16 port() const { return m_porch.port(); }

signals:
    /// The receiver takes the link, or drops it.
    void knocked(noughts::Lobby::Entrance entrance, noughts::Link* link,
                 const noughts::protocol::Hello& hello);

private:
    std::optional<Entrance> entranceFor(const QString& code) const;
    void route(QTcpSocket* socket, const http::Request& request);
    void greet(QWebSocket* socket);
    void hear(Entrance entrance, Link* link, const protocol::Message& message);

    QString m_seatCode;
    QString m_galleryCode;
    Timeouts m_timeouts;
    PageSetup m_pageSetup;
    Porch m_porch;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace noughts
