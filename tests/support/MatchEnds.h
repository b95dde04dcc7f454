#pragma once

#include "app/network/Guest.h"
#include "app/network/Host.h"
#include "tests/support/CuttingProxy.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"

#include <QCoreApplication>

namespace noughts::test {

using namespace std::chrono_literals;
using Connection = NetworkMatch::Connection;

inline constexpr Patience brisk{.retry = 1ms, .penalty = 20ms};

/// Like QTRY_VERIFY, but wakes with each event instead of polling.
inline bool eventually(const std::function<bool()>& holds)
{
    const QDeadlineTimer deadline(30s);
    QTimer waker;
    waker.start(50ms);
    while (!holds() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return holds();
}

/// One end of a match, with a store of its own that outlasts it.
struct End {
    Archive archive;
    Session session{archive, 1};
    std::unique_ptr<NetworkMatch> match;
    std::optional<QString> ending;

    End(const Sandbox& sandbox, const QString& name)
        : archive(Archive::Owner::Terminal, sandbox.path(name + "/store"))
    {
    }

    template <typename Seat, typename... Arguments>
    void begin(const Participant& player, const Patience& patience, const Arguments&... arguments)
    {
        match = std::make_unique<Seat>(NetworkMatch::Setting{session, archive, player, patience},
                                       arguments...);
        QObject::connect(match.get(), &NetworkMatch::ended,
                         [this](const QString& problem) { ending = problem; });
    }

    bool isConnected() const { return match->connection() == Connection::Connected; }
};

struct Pair {
    std::optional<End> host;
    std::optional<End> guest;
    std::optional<CuttingProxy> proxy;
    Invitation invitation;

    explicit Pair(const Sandbox& sandbox, const Participant& player = {},
                  const Patience& patience = brisk)
    {
        host.emplace(sandbox, "host")
            .begin<Host>(player, patience, Invitation{"127.0.0.1"}, Game(), Mark::X);
        invitation = host->match->invitation();
        invitation.port = proxy.emplace(invitation.port).serverPort();
        guest.emplace(sandbox, "guest").begin<Guest>(player, patience, invitation);
    }

    bool agrees() const
    {
        return host->isConnected() && guest->isConnected() &&
               host->session.game() == guest->session.game() &&
               host->session.score() == guest->session.score();
    }

    bool play(const QString& moves)
    {
        return std::ranges::all_of(moves.split(u' '), [this](const QString& move) {
            if (!eventually([this] { return agrees(); }))
                return false;
            (host->session.humanOnTurn() ? host : guest)
                ->session.humanOnTurn()
                ->choose(cellOf(move));
            return eventually([this] { return agrees(); });
        });
    }
};

/// A client written from the protocol's page alone.
struct RawClient : QWebSocket {
    QStringList heard;

    explicit RawClient(const QUrl& url, const QString& origin = {}) : QWebSocket(origin)
    {
        setProxy(QNetworkProxy::NoProxy);
        connect(this, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
            if (!text.contains("ping"))
                heard << text;
        });
        open(url);
        eventually([this] {
            return state() == QAbstractSocket::ConnectedState ||
                   state() == QAbstractSocket::UnconnectedState;
        });
    }

    QString ask(const QString& text)
    {
        heard.clear();
        sendTextMessage(text);
        eventually(
            [this] { return !heard.isEmpty() || state() == QAbstractSocket::UnconnectedState; });
        return heard.value(0);
    }

    QString hello()
    {
        return ask(R"({"type":"hello","version":1,"name":"<b>\nA","token":"0123456789abcdef"})");
    }
};

} // namespace noughts::test
