#include "tests/support/MatchEnds.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <deque>

using namespace noughts;
using namespace noughts::test;

/// A connection that has sent these bytes.
struct Caller : QTcpSocket {
    Caller(quint16 port, const QByteArray& bytes,
           const QHostAddress& from = QHostAddress::LocalHost)
    {
        setProxy(QNetworkProxy::NoProxy);
        bind(from);
        connectToHost(QHostAddress::LocalHost, port);
        eventually([this] { return state() == ConnectedState || isClosed(); });
        write(bytes);
    }

    bool isClosed() const { return state() == UnconnectedState; }

    /// Whether it is among the bytes that are still unread.
    bool heard(const char* text) { return peek(bytesAvailable()).contains(text); }

    QByteArray answer()
    {
        eventually([this] { return isClosed() || peek(12).endsWith("101"); });
        return readAll();
    }
};

namespace {

constexpr const char* upgradeHeaders = "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                                       "Sec-WebSocket-Version: 13\r\n"
                                       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";

/// A client's WebSocket frame, with a mask of zeros, for a text of at most 125 bytes.
QByteArray shortTextFrame(const QByteArray& text)
{
    return QByteArray("\x81") + static_cast<char>(0x80 | text.size()) + QByteArray(4, 0) + text;
}

QString viewHello(const QString& language = "en")
{
    return QString(R"({"type":"hello","version":1,"token":"0123456789abcdef","view":"%1",
        "features":["renju","draw"]})")
        .arg(language);
}

QJsonValue viewIn(const QString& state)
{
    return QJsonDocument::fromJson(state.toUtf8())["view"];
}

} // namespace

class LobbyTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_host.reset();
        m_sandbox.emplace();
        m_host.emplace(*m_sandbox, "host").host({.name = "Ada"}, brisk, {"127.0.0.1"});
    }

    void requestsAreAnswered_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QString& start, int status,
                            const QString& headers = "Host: SITE") {
            QTest::newRow(name) << start + " HTTP/1.1\r\n" + headers << status;
        };
        row("page", "GET /CODE", 200);
        row("script", "GET /CODE/main.js", 200);
        row("words", "GET /CODE/setup.js", 200);
        row("root", "GET /", 404);
        row("no code", "GET /main.js", 404);
        row("wrong code", "GET /CODEx/main.js", 404);
        row("outside the page", "GET /CODE/../i18n/noughts_de.qm", 404);
        row("back in", "GET /CODE/../page/main.js", 404);
        row("template", "GET /CODE/index.html", 404);
        row("post", "POST /CODE", 405);
        row("junk", "\x16\x03\x01", 400);
        row("long", "GET /CODE", 431, "Host: SITE\r\nCookie: " + QString(9000, u'a'));
        row("a stranger's name", "GET /CODE", 403, "Host: stranger.example");

        const QString upgrade = QString("\r\n") + upgradeHeaders;
        row("program", "GET /CODE", 101, "Host: SITE" + upgrade);
        row("own page", "GET /CODE", 101, "Host: SITE\r\nOrigin: http://SITE" + upgrade);
        for (const char* origin :
             {"null", "http://127.0.0.1:1", "https://SITE", "http://SITE.example", "file://"})
            row(origin, "GET /CODE", 403, "Host: SITE\r\nOrigin: " + QString(origin) + upgrade);
        row("rebound name", "GET /CODE", 403,
            "Host: stranger.example\r\nOrigin: http://stranger.example" + upgrade);
    }

    void requestsAreAnswered()
    {
        QFETCH(QString, head);
        QFETCH(int, status);
        head.replace("SITE", invitation().url().authority()).replace("CODE", invitation().code);
        const QByteArray answer = Caller(invitation().port, head.toLatin1() + "\r\n\r\n").answer();
        QCOMPARE(answer.mid(9, 3).toInt(), status);
        QCOMPARE(answer.endsWith("\r\n\r\n"), status != 200);
        for (const char* header : {"Cache-Control: no-store", "Referrer-Policy: no-referrer",
                                   "Content-Security-Policy: default-src 'none';"})
            QVERIFY2(status == 101 || answer.contains(header), header);
    }

    void aRequestMayComeByteByByte()
    {
        Caller caller(invitation().port, {});
        for (const char byte : pageRequest(invitation())) {
            caller.putChar(byte);
            caller.flush();
            QCoreApplication::processEvents();
        }
        QVERIFY(caller.answer().endsWith("</html>\n"));
    }

    void aSlowRequestIsCutOff()
    {
        m_host.emplace(*m_sandbox, "hasty").host({}, {.answer = 50ms}, {"127.0.0.1"});
        Caller caller(invitation().port, "GET /");
        QVERIFY(eventually([&] { return caller.isClosed(); }));
    }

    void aCrowdPushesOutOnlyItsOwn()
    {
        m_host.emplace(*m_sandbox, "patient").host({}, {.answer = 10min}, {"127.0.0.1"});
        Caller slowFriend(invitation().port, "GET ", QHostAddress("127.0.0.2"));
        std::deque<Caller> crowd;
        while (crowd.size() < HttpListener::mostWaiting + 10)
            crowd.emplace_back(invitation().port, "GET /");
        QVERIFY(eventually([&] { return crowd[10].isClosed(); }));
        slowFriend.write(pageRequest(invitation()).mid(4));
        QVERIFY(slowFriend.answer().startsWith("HTTP/1.1 200"));
    }

    void onlyThoseWhoAskGetTheView()
    {
        QVERIFY(viewIn(RawClient(invitation().url()).hello()).isUndefined());
        const QJsonValue view = viewIn(RawClient(invitation().url()).ask(viewHello("de-AT")));
        QCOMPARE(view["result"], "open");
        QCOMPARE(view["actor"], "x");
        QCOMPARE(view["allowed"], (QJsonArray{"draw", "resign"}));
        QCOMPARE(view["words"]["headline"], "Ada ist am Zug");
        QCOMPARE(m_host->match->status(), "Playing with Friend.");
    }

    void aWatcherCannotActAndNeverLearnsTheSeatsCode()
    {
        RawClient guest(invitation().url());
        guest.hello();
        m_host->choose("b2");
        for (const char* message :
             {R"({"type":"move","number":1,"turn":1,"cell":"a1"})",
              R"({"type":"resign","number":1,"turn":1})", R"({"type":"leave"})", "junk"}) {
            RawClient watcher(spectatorInvitation().url());
            const QString state = watcher.ask(viewHello());
            QCOMPARE(viewIn(state)["board"]["rows"], (QJsonArray{"...", ".x.", "..."}));
            QCOMPARE(viewIn(state)["allowed"], QJsonArray());
            watcher.sendTextMessage(message);
            QVERIFY(eventually([&] { return watcher.heard.last().contains("watch_only"); }));
        }
        QVERIFY(m_host->isConnected() && !m_host->match->round().ending().isOver());
        QCOMPARE(m_host->game(), gameOf("3x3 b2"));
        for (const char* file : {"", "/setup.js"}) {
            const QByteArray answer =
                Caller(spectatorInvitation().port, pageRequest(spectatorInvitation(), file))
                    .answer();
            QVERIFY(answer.contains(spectatorInvitation().code.toLatin1()));
            QVERIFY(!answer.contains(invitation().code.toLatin1()));
        }

        End program(*m_sandbox, "program");
        program.join({}, brisk, spectatorInvitation());
        QVERIFY(
            eventually([&] { return program.ending.value_or("").contains("only for watching"); }));
    }

    void aFullAudienceLeavesTheSeatFree()
    {
        std::deque<RawClient> watchers;
        while (watchers.size() < Spectators::capacity)
            QVERIFY(watchers.emplace_back(spectatorInvitation().url())
                        .ask(viewHello())
                        .contains("Waiting"));
        QVERIFY(RawClient(spectatorInvitation().url()).ask(viewHello()).contains("gallery_full"));
        QVERIFY(RawClient(invitation().url()).hello().contains("3x3:3"));
        watchers.pop_front();
        QVERIFY(eventually([&] { return host().spectatorCount() < Spectators::capacity; }));
        QVERIFY(RawClient(spectatorInvitation().url()).ask(viewHello()).contains("Ada to move"));
    }

    void aFullAudienceIsSharedAmongAddresses()
    {
        m_host.emplace(*m_sandbox, "patient").host({}, {.silence = 10min}, {"127.0.0.1"});
        std::deque<Caller> watchers;
        // A QWebSocket cannot choose its own address.
        const auto admits = [&](int device) {
            Caller& watcher = watchers.emplace_back(
                spectatorInvitation().port,
                pageRequest(spectatorInvitation()).chopped(2) + upgradeHeaders + "\r\n\r\n",
                QHostAddress(QString("127.0.0.%1").arg(device)));
            watcher.answer();
            watcher.write(shortTextFrame(viewHello().toLatin1()));
            eventually([&] { return watcher.heard("Waiting") || watcher.heard("gallery_full"); });
            return watcher.heard("Waiting");
        };
        QVERIFY(admits(1) && admits(2));
        for (int device = 2; device < Spectators::capacity; ++device)
            QVERIFY(admits(device));

        QVERIFY(!admits(1));
        QVERIFY(admits(100));
        QVERIFY(eventually([&] { return watchers[1].heard("gallery_full"); }));
        QVERIFY(!admits(101));
        QCOMPARE(host().spectatorCount(), Spectators::capacity);
    }

    void aDrawOfferDoesNotOutlastAGuestWhoKnowsOfDraws()
    {
        RawClient guest(invitation().url());
        guest.ask(viewHello());
        m_host->match->act(protocol::MatchAction::Draw);
        QVERIFY(eventually([&] { return guest.heard.last().contains(R"("for":"draw")"); }));
        guest.abort();
        const QString state = RawClient(invitation().url()).hello();
        QVERIFY(state.contains("3x3:3") && !state.contains("question"));
    }

    void theSpectatorsAddressOutlastsARestart()
    {
        const Invitation before = spectatorInvitation();
        m_host.emplace(*m_sandbox, "host").host({}, brisk, before);
        QCOMPARE(spectatorInvitation().text(), before.text());
    }

private:
    const Host& host() const { return dynamic_cast<const Host&>(*m_host->match); }
    const Invitation& invitation() const { return host().invitation(); }
    Invitation spectatorInvitation() const { return host().spectatorInvitation(); }

    static QByteArray pageRequest(const Invitation& to, const QString& file = {})
    {
        return QString("GET /%1%2 HTTP/1.1\r\nHost: %3\r\n\r\n")
            .arg(to.code, file, to.url().authority())
            .toLatin1();
    }

    std::optional<Sandbox> m_sandbox;
    std::optional<End> m_host;
};

NOUGHTS_TEST(LobbyTest)
#include "LobbyTest.moc"
