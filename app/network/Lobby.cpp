#include "app/network/Lobby.h"

#include "app/network/WebPage.h"

#include <QSysInfo>

namespace noughts {
namespace {

/// Guards against DNS rebinding: any other name may be an attacker's that resolves to this machine.
bool isOwnSite(const QUrl& site)
{
    const QString machine = QSysInfo::machineHostName().toLower();
    return !QHostAddress(site.host()).isNull() ||
           QStringList{"localhost", machine, machine + ".local"}.contains(site.host());
}

/// Every browser sends an Origin, and no page can choose it.
bool mayConnect(const http::Request& request)
{
    return request.origin.isEmpty() ||
           (isOwnSite(request.site) && QUrl(request.origin) == request.site);
}

} // namespace

Lobby::Lobby(const Invitation& invitation, QString spectatorCode, const Timeouts& timeouts,
             PageSetup pageSetup)
    : m_guestCode(invitation.code),
      m_spectatorCode(std::move(spectatorCode)),
      m_timeouts(timeouts),
      m_pageSetup(std::move(pageSetup)),
      m_listener(invitation, timeouts.answer)
{
    connect(&m_listener, &HttpListener::requestReceived, this, &Lobby::route);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this,
            [this] { awaitHello(m_upgrader.nextPendingConnection()); });
}

std::optional<Lobby::Role> Lobby::roleFor(const QString& code) const
{
    if (code.toLower() == m_guestCode)
        return Role::Guest;
    return code.toLower() == m_spectatorCode ? std::optional(Role::Spectator) : std::nullopt;
}

void Lobby::route(QTcpSocket* socket, const http::Request& request)
{
    const auto role = roleFor(request.path.value(0));
    if (request.isUpgrade && mayConnect(request)) {
        // The WebSocket owns the socket from here on.
        disconnect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        m_upgrader.handleConnection(socket);
    } else if (request.isUpgrade || !isOwnSite(request.site)) {
        HttpListener::answer(*socket, {http::Status::Forbidden});
    } else if (!role) {
        QTimer::singleShot(m_timeouts.penalty, socket,
                           [socket] { HttpListener::answer(*socket, {http::Status::NotFound}); });
    } else {
        HttpListener::answer(*socket, pageFile(request, m_pageSetup(*role, request.languages)),
                             request.wantsHeadOnly);
    }
}

void Lobby::awaitHello(QWebSocket* socket)
{
    using protocol::Error;
    auto* link = new Link(socket, protocol::largestFromGuest, m_timeouts, this);
    const auto role = roleFor(socket->requestUrl().path().remove(u'/'));
    if (!role) {
        QTimer::singleShot(m_timeouts.penalty, link,
                           [link] { link->refuse(Error::Code::WrongCode); });
        return;
    }
    connect(link, &Link::received, this,
            [this, role, link](const protocol::Message& message) { handle(*role, link, message); });
    connect(link, &Link::receivedMalformed, this, [link] { link->refuse(Error::Code::Malformed); });
}

void Lobby::handle(Role role, Link* link, const protocol::Message& message)
{
    using enum protocol::Error::Code;
    const auto* hello = std::get_if<protocol::Hello>(&message);
    if (!hello || hello->version != protocol::version) {
        link->refuse(hello ? Version : Malformed);
        return;
    }
    link->disconnect(this);
    m_listener.exempt(*link);
    emit helloReceived(role, link, *hello);
}

} // namespace noughts
