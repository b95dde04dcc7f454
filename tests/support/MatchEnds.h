#pragma once

#include "app/network/Guest.h"
#include "app/network/Host.h"
#include "app/storage/Schema.h"
#include "engine/records/TermsText.h"
#include "tests/support/CuttingProxy.h"
#include "tests/support/Eventually.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"

namespace noughts::test {

using namespace std::chrono_literals;
using Connection = NetworkMatch::Connection;

inline constexpr Timeouts brisk{.retry = 1ms, .penalty = 20ms};

/// One end of a match, with a store of its own that outlasts it.
struct End {
    QString path;
    Store store{path};
    PlayerFactory factory{1};
    std::unique_ptr<NetworkMatch> match;
    std::optional<QString> ending;
    /// What a host's clock reads.
    std::chrono::steady_clock::time_point now;

    End(const Sandbox& sandbox, const QString& name) : path(sandbox.path(name + "/store")) {}

    /// As X.
    void host(const Participant& player, const Timeouts& timeouts, const Invitation& address,
              const Contest& beginning = {})
    {
        const auto kept = store.askMatch(MatchKey::ofHost(address.port)).result();
        adopt(std::make_unique<Host>(
            NetworkMatch::Setting{store, factory, player, timeouts, [this] { return now; }},
            address, beginning, Mark::X, kept));
    }

    void join(const Participant& player, const Timeouts& timeouts, const Invitation& invitation)
    {
        adopt(std::make_unique<Guest>(NetworkMatch::Setting{store, factory, player, timeouts},
                                      invitation));
    }

    void adopt(std::unique_ptr<NetworkMatch> begun)
    {
        match = std::move(begun);
        QObject::connect(match.get(), &NetworkMatch::ended,
                         [this](const QString& problem) { ending = problem; });
    }

    bool isConnected() const { return match->connection() == Connection::Connected; }
    const Game& game() const { return match->table().game(); }
    bool isOnTurn() const { return match->table().humanOnTurn() != nullptr; }
    void choose(const QString& cell) const
    {
        match->table().humanOnTurn()->take(*readStep(cell.toStdString()));
    }

    /// One column of each stored round.
    QStringList stored(const QString& column)
    {
        store.flush();
        QStringList values;
        openStore(path)->run("SELECT " + column + " FROM rounds ORDER BY number", {},
                             [&](const QSqlQuery& row) { values << row.value(0).toString(); });
        return values;
    }
};

struct Pair {
    std::optional<End> host;
    std::optional<End> guest;
    std::optional<CuttingProxy> proxy;
    Invitation invitation;

    explicit Pair(const Sandbox& sandbox, const Participant& player = {},
                  const Timeouts& timeouts = brisk, const Contest& beginning = {})
    {
        host.emplace(sandbox, "host").host(player, timeouts, {"127.0.0.1"}, beginning);
        invitation = host->match->invitation();
        invitation.port = proxy.emplace(invitation.port).serverPort();
        guest.emplace(sandbox, "guest").join(player, timeouts, invitation);
    }

    bool agrees() const
    {
        return host->isConnected() && guest->isConnected() && host->game() == guest->game() &&
               host->match->round().contest.opening == guest->match->round().contest.opening &&
               host->match->score() == guest->match->score();
    }

    bool play(const QString& moves)
    {
        return std::ranges::all_of(moves.split(u' '), [this](const QString& move) {
            if (!eventually([this] { return agrees(); }))
                return false;
            (host->isOnTurn() ? host : guest)->choose(move);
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
