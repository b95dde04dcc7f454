#pragma once

#include "tests/support/MatchEnds.h"

namespace noughts::test {

/// A guest, and a host that sends whatever states it is told to.
struct ScriptedHost {
    const Sandbox& sandbox;
    QWebSocketServer server{{}, QWebSocketServer::NonSecureMode};
    std::optional<End> guest;
    std::unique_ptr<QWebSocket> socket;
    protocol::MatchState state;
    int lastRequest = 0;
    /// The last revision that the guest has taken.
    int accepted = 0;

    ScriptedHost(const Sandbox& box, const QString& game) : sandbox(box)
    {
        state.round = QUuid::createUuid();
        server.setProxy(QNetworkProxy::NoProxy);
        server.listen(QHostAddress::LocalHost);
        startGuest();
        tell(game);
    }

    void startGuest()
    {
        guest.emplace(sandbox, "guest").join({}, brisk, {"127.0.0.1", server.serverPort(), "code"});
        eventually([this] { return server.hasPendingConnections(); });
        socket.reset(server.nextPendingConnection());
        QObject::connect(
            socket.get(), &QWebSocket::textMessageReceived, [this](const QString& text) {
                const auto message = protocol::decode(text.toUtf8()).value();
                if (const auto* request = std::get_if<protocol::GuestRequest>(&message))
                    lastRequest = request->number;
                else if (const auto* ping = std::get_if<protocol::Ping>(&message))
                    accepted = ping->revision;
            });
    }

    /// Returns once the host has the request.
    void hear(const std::function<void()>& request)
    {
        const int before = lastRequest;
        request();
        eventually([&] { return lastRequest > before; });
        state.acknowledged = lastRequest;
    }

    /// Whether the guest accepts the state.
    bool tell(const QString& game, int turns = 1)
    {
        state.contest.game = gameOf(game);
        state.turn += turns;
        ++state.revision;
        socket->sendTextMessage(protocol::encode(state));
        eventually([this] { return accepted == state.revision || guest->ending; });
        return !guest->ending;
    }

    /// The host is X, and the guest really plays O's moves.
    void play(const QString& moves)
    {
        QString game = textOf(state.contest.game.board());
        for (const QString& move : moves.split(u' ')) {
            if (guest->isOnTurn())
                hear([&] { guest->choose(move); });
            tell(game += u' ' + move);
        }
    }
};

} // namespace noughts::test
