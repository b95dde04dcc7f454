#include "tests/support/ScriptedHost.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

using namespace noughts;
using namespace noughts::test;
using protocol::MatchAction;

namespace {

/// Sends ping frames, and reads nothing. Returns how many bytes went before it was cut off.
qint64 floodWithPings(QTcpSocket& peer, bool isMasked, qint64 most)
{
    const QByteArray ping =
        (isMasked ? QByteArray("\x89\xFD\0\0\0\0", 6) : QByteArray("\x89\x7D")) +
        QByteArray(125, 'p');
    const QByteArray burst = ping.repeated(500);
    peer.setReadBufferSize(1);
    qint64 sent = 0;
    for (; sent < most && peer.state() == QAbstractSocket::ConnectedState; sent += burst.size()) {
        peer.write(burst);
        eventually([&] { return peer.bytesToWrite() == 0; });
    }
    return sent;
}

} // namespace

/// What one end does about another that cannot be trusted.
class HostCheckTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aForgedGameIsRefused_data()
    {
        QTest::addColumn<QString>("forged");
        QTest::addColumn<bool>("afterRestart");
        for (const char* forged : {"3x3 b2 a1", "3x3 c3", "3x3", "4x4 b2"}) {
            QTest::newRow(forged) << forged << false;
            QTest::addRow("%s after a restart", forged) << forged << true;
        }
    }

    void aForgedGameIsRefused()
    {
        QFETCH(QString, forged);
        QFETCH(bool, afterRestart);
        ScriptedHost host(*m_sandbox, "3x3 b2");
        if (afterRestart)
            host.startGuest();
        QVERIFY(!host.tell(forged));
        QVERIFY(host.guest->ending->contains("not a legal game"));
        QCOMPARE(host.guest->stored("game"), QStringList{"3x3:3 b2"});
    }

    void aRematchBeginsFromTheOpening_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<Mark>("resigned");
        QTest::addColumn<bool>("isFair");
        QTest::newRow("empty") << "3x3" << Mark::None << true;
        QTest::newRow("lost on the board") << "3x3 a1 b1 a2 b2 c3 b3" << Mark::None << false;
        QTest::newRow("begun") << "3x3 a2 b2" << Mark::None << false;
        QTest::newRow("resigned for the guest") << "3x3" << Mark::X << false;
    }

    void aRematchBeginsFromTheOpening()
    {
        QFETCH(QString, game);
        QFETCH(Mark, resigned);
        QFETCH(bool, isFair);
        ScriptedHost host(*m_sandbox, "3x3");
        host.play("a1 a2 b1 b2 c1");
        host.hear([&] { host.guest->match->act(MatchAction::Rematch); });
        host.state.round = QUuid::createUuid();
        host.state.guestMark = Mark::X;
        host.state.earlier = {0, 1, 0};
        host.state.contest.declared =
            resigned == Mark::None ? Ending{} : Ending::resignationBy(resigned);
        QCOMPARE(host.tell(game), isFair);
    }

    void oneConsentIsGoodForOneUndo_data()
    {
        QTest::addColumn<int>("turns");
        QTest::addColumn<bool>("keepsQuestion");
        QTest::newRow("as it should") << 1 << false;
        QTest::newRow("with the turn held") << 0 << false;
        QTest::newRow("with a question up") << 1 << true;
    }

    void oneConsentIsGoodForOneUndo()
    {
        QFETCH(int, turns);
        QFETCH(bool, keepsQuestion);
        ScriptedHost host(*m_sandbox, "3x3");
        host.play("a1 a2 b1 b2 c3");
        host.hear([&] { host.guest->match->act(MatchAction::Undo); });
        if (keepsQuestion)
            host.state.question = {protocol::Seat::Host, MatchAction::Undo};
        QVERIFY(host.tell("3x3 a1 a2 b1", turns));
        QVERIFY(!host.tell("3x3 a1", turns));
    }

    void aConsentCannotBeForged()
    {
        ScriptedHost host(*m_sandbox, "3x3");
        host.play("a1 a2 b1");
        host.state.question = {protocol::Seat::Guest, MatchAction::Undo};
        QVERIFY(!host.tell("3x3 a1 a2 b1", 0));
    }

    void aWinningMoveCannotBeMadeLate()
    {
        ScriptedHost host(*m_sandbox, "3x3");
        host.play("a1 a2 b1 b2 c3");
        host.guest->choose("c2");
        QVERIFY(!host.tell("3x3 a1 a2 b1 b2 c3"));
        QCOMPARE(host.guest->stored("result"), QStringList{"o"});
    }

    void aReusedRoundIdOverwritesNoResult()
    {
        ScriptedHost host(*m_sandbox, "3x3");
        const QUuid first = host.state.round;
        for (const QUuid& next : {QUuid::createUuid(), first}) {
            host.state.contest.declared = Ending::resignationBy(opponent(host.state.guestMark));
            QVERIFY(host.tell("3x3"));
            host.hear([&] { host.guest->match->act(MatchAction::Rematch); });
            host.state.earlier = host.state.score().swapped();
            host.state.guestMark = opponent(host.state.guestMark);
            host.state.contest.declared = {};
            host.state.round = next;
            QVERIFY(host.tell("3x3"));
        }
        QCOMPARE(host.guest->stored("result"), (QStringList{"o", "x"}));
    }

    void aRoundThatArrivesBegunCountsForNobody()
    {
        ScriptedHost host(*m_sandbox, "3x3 a1 a2 b1 b2 c1");
        QCOMPARE(host.guest->stored("standing"), QStringList{"practice"});
        QCOMPARE(host.guest->match->score(), Score{});
    }

    void aGuestThatPingsAndNeverReadsIsCutOff()
    {
        SKIP_ON_WINDOWS("A socket that is not read does not learn that it was cut off.");
        End host(*m_sandbox, "host");
        host.host({}, {.silence = 1h, .answer = 1h}, {"127.0.0.1"});
        const Invitation invitation = host.match->invitation();
        QTcpSocket peer;
        peer.setProxy(QNetworkProxy::NoProxy);
        peer.connectToHost(invitation.host, invitation.port);
        peer.write(
            "GET /" + invitation.code.toUtf8() +
            " HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
        QVERIFY(eventually([&] { return peer.peek(99).startsWith("HTTP/1.1 101"); }));
        const qint64 sent = floodWithPings(peer, true, mostFlood);
        QVERIFY(sent > leastFlood && sent < mostFlood);
    }

    void aHostThatPingsAndNeverReadsIsCutOff()
    {
        SKIP_ON_WINDOWS("A socket that is not read does not learn that it was cut off.");
        QTcpServer server;
        server.setProxy(QNetworkProxy::NoProxy);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        End guest(*m_sandbox, "guest");
        guest.join({}, {.silence = 1h, .answer = 1h}, {"127.0.0.1", server.serverPort(), "code"});
        QVERIFY(eventually([&] { return server.hasPendingConnections(); }));
        QTcpSocket& peer = *server.nextPendingConnection();
        QVERIFY(eventually([&] { return peer.peek(9999).endsWith("\r\n\r\n"); }));
        const QString key = QString(peer.readAll()).section("Key: ", 1).section(u'\r', 0, 0);
        const QByteArray proof = QCryptographicHash::hash(
            key.toUtf8() + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11", QCryptographicHash::Sha1);
        peer.write(
            "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Accept: " +
            proof.toBase64() + "\r\n\r\n");
        QVERIFY(eventually([&] { return peer.bytesAvailable() > 0; })); // The hello.
        const qint64 sent = floodWithPings(peer, false, mostFlood);
        QVERIFY(sent > leastFlood && sent < mostFlood);
    }

private:
    /// Between them lies what the system's own buffers hold.
    static constexpr qint64 leastFlood = 256 << 10;
    static constexpr qint64 mostFlood = 48 << 20;

    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(HostCheckTest)
#include "HostCheckTest.moc"
