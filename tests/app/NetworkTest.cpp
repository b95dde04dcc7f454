#include "app/wording/UserError.h"
#include "tests/support/MatchEnds.h"
#include "tests/support/Suite.h"

#include <malloc.h>

using namespace noughts;
using namespace noughts::test;
using protocol::Deed;

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void invitationsAreReadAsPeoplePasteThem()
    {
        QCOMPARE(Invitation::parse(" WS://127.0.0.1:4000/\n Ab2 Cd/ ").text(),
                 "ws://127.0.0.1:4000/ab2cd");
        QCOMPARE(Invitation::parse("<[::1]:4000/code>.").text(), "ws://[::1]:4000/code");
        for (const char* text : {"", "hello", "ws://127.0.0.1:4000", "http://127.0.0.1:4000/code"})
            QVERIFY_THROWS_EXCEPTION(UserError, Invitation::parse(text));
    }

    void undoResignAndRematch()
    {
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("a1 a2 b1"));
        pair.guest->match->act(Deed::Undo);
        QVERIFY(eventually([&] { return pair.host->match->theirQuestion() == Deed::Undo; }));
        pair.host->match->act(Deed::Decline);
        QVERIFY(pair.play("b2"));
        pair.guest->match->act(Deed::Undo); // Both at once.
        pair.host->match->act(Deed::Undo);
        QVERIFY(eventually(
            [&] { return pair.agrees() && pair.host->session.game() == gameOf("3x3 a1 a2"); }));

        pair.guest->match->act(Deed::Resign);
        pair.guest->match->act(Deed::Resign);
        QVERIFY(eventually([&] { return pair.guest->session.score() == Score{1, 0, 0}; }));
        pair.guest->match->act(Deed::Rematch);
        pair.host->match->act(Deed::Rematch);
        QVERIFY(eventually([&] { return pair.agrees() && pair.guest->session.humanOnTurn(); }));
        QCOMPARE(pair.host->session.score(), (Score{0, 1, 0}));
        pair.host->match->leave();
        QVERIFY(eventually([&] { return pair.host->ending == "" && pair.guest->ending == ""; }));
    }

    void aCutAtEveryPlyLosesNothing()
    {
        Pair pair(*m_sandbox);
        for (const QString& move : QString("b2 a1 c3 c1 b1 b3 a2 c2 a3").split(u' ')) {
            QVERIFY(eventually([&] { return pair.agrees(); }));
            pair.proxy->cutAll();
            QVERIFY(pair.play(move));
        }
        QCOMPARE(pair.proxy->cuts, 9);
        QCOMPARE(pair.guest->session.score(), (Score{0, 0, 1}));
    }

    void randomCutsInFiveHundredGamesLoseNothing()
    {
        Pair pair(*m_sandbox, {Level::Random});
        Rng random(1);
        int piecesToCut = 0;
        pair.proxy->cutter = [&](qsizetype size) {
            return --piecesToCut == 0 || randomBelow(40, random) == 0
                       ? randomBelow(static_cast<int>(size) + 1, random)
                       : -1;
        };
        for (int rounds = 1; rounds <= 500; ++rounds) {
            piecesToCut = 1 + randomBelow(5, random);
            QVERIFY(eventually([&] {
                const Score score = pair.host->session.score();
                return pair.agrees() && score.x + score.o + score.draws == rounds;
            }));
            pair.guest->match->act(Deed::Rematch);
            pair.host->match->act(Deed::Rematch);
        }
        QVERIFY(pair.proxy->cuts >= 500);
    }

    void aSilentLinkIsSeenToBeLost()
    {
        Pair pair(*m_sandbox, {}, {.ping = 50ms, .silence = 400ms, .retry = 1ms});
        QVERIFY(pair.play("a1"));
        pair.proxy->swallows = true;
        pair.guest->session.humanOnTurn()->choose(cellOf("b2"));
        QVERIFY(
            eventually([&] { return !pair.host->isConnected() && !pair.guest->isConnected(); }));
        pair.proxy->swallows = false;
        QVERIFY(pair.play("c3"));
    }

    void eitherSideResumesAfterARestartButNoStranger()
    {
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("a1 a2 b1"));
        pair.guest.reset();
        End stranger(*m_sandbox, "stranger");
        stranger.begin<Guest>({}, brisk, pair.invitation);
        QVERIFY(eventually([&] { return stranger.ending.value_or("").contains("seat is taken"); }));
        pair.guest.emplace(*m_sandbox, "guest").begin<Guest>({}, brisk, pair.invitation);
        QVERIFY(pair.play("b2"));
        const Invitation address = pair.host->match->invitation();
        pair.host.emplace(*m_sandbox, "host").begin<Host>({}, brisk, address, Game(), Mark::X);
        QVERIFY(pair.play("c1"));
        QCOMPARE(pair.guest->session.score(), (Score{1, 0, 0}));
    }

    void eachFailureHasItsMessage()
    {
        const auto failureOf = [this](const Invitation& invitation, Patience::Time patience = 20s) {
            End guest(*m_sandbox, "guest");
            guest.begin<Guest>({}, {.answer = patience}, invitation);
            eventually([&] { return guest.ending.has_value(); });
            return guest.ending.value_or("");
        };
        End host(*m_sandbox, "host");
        host.begin<Host>({}, brisk, Invitation{"127.0.0.1"}, Game(), Mark::X);
        const Invitation real = host.match->invitation();
        QVERIFY(failureOf({real.host, real.port, "guess"}).contains("code is wrong"));
        QVERIFY(RawClient(real.url()).ask(R"({"type":"hello","version":2})").contains("version"));
        QCOMPARE(RawClient(real.url(), "http://localhost").state(),
                 QAbstractSocket::UnconnectedState);
        QVERIFY_THROWS_EXCEPTION(UserError, Lobby(real, brisk));
        CuttingProxy silent(real.port);
        silent.swallows = true;
        QVERIFY(failureOf({real.host, silent.serverPort(), real.code}, 200ms)
                    .contains("does not answer"));
        host.match->leave();
        QVERIFY(eventually([&] { return host.ending.has_value(); }));
        QCoreApplication::processEvents();
        QVERIFY(failureOf(real).contains("Nobody is listening"));
    }

    void badMessagesAndACrowdLeaveTheHostPlaying()
    {
        End host(*m_sandbox, "host");
        host.begin<Host>({}, brisk, Invitation{"127.0.0.1"}, gameOf("3x3 b2"), Mark::X);
        std::deque<QTcpSocket> crowd(Lobby::mostWaiting + 10);
        for (QTcpSocket& idler : crowd) {
            idler.setProxy(QNetworkProxy::NoProxy);
            idler.connectToHost(QHostAddress::LocalHost, host.match->invitation().port);
            QVERIFY(eventually([&] { return idler.state() == QAbstractSocket::ConnectedState; }));
        }
        QVERIFY(
            eventually([&] { return crowd.front().state() == QAbstractSocket::UnconnectedState; }));
        RawClient client(host.match->invitation().url());
        QVERIFY(client.hello().contains("3x3:3 b2"));
        QCOMPARE(host.session.players().o.name, "<b> A");

        const QStringList bad{"{",
                              "[1]",
                              R"({"type":"move"})",
                              R"({"type":"move","number":1,"turn":0,"cell":"b2"})",
                              R"({"type":"move","number":1,"turn":0,"cell":"z99"})",
                              QString(9000, u'['),
                              R"({"type":"state"})"};
        std::size_t settled = 0;
        for (int message = 0; message < 10'000; ++message) {
            QVERIFY(client.ask(bad[message % bad.size()]).contains("error"));
            if (message == 1000)
                settled = mallinfo2().uordblks;
        }
        QVERIFY(mallinfo2().uordblks < settled + 200'000);

        const QString move = R"({"type":"move","number":1,"turn":0,"cell":"a1"})";
        QVERIFY(client.ask(move).contains("3x3:3 b2 a1"));
        client.sendTextMessage(move);
        QVERIFY(client.ask(R"({"type":"move","number":2,"turn":1,"cell":"c1"})")
                    .contains("out_of_turn"));
        QCOMPARE(client.ask(QString(17'000, u' ')), "");
        QCOMPARE(host.session.game(), gameOf("3x3 b2 a1"));
    }

    void theGuestRefusesAHostThatCheats()
    {
        QWebSocketServer cheat({}, QWebSocketServer::NonSecureMode);
        cheat.setProxy(QNetworkProxy::NoProxy);
        QVERIFY(cheat.listen(QHostAddress::LocalHost));
        for (const char* forged : {"3x3 b2 a1", "3x3 c3", "3x3", "4x4 b2"}) {
            End guest(*m_sandbox, "guest");
            guest.begin<Guest>({}, brisk, Invitation{"127.0.0.1", cheat.serverPort(), "code"});
            QVERIFY(eventually([&] { return cheat.hasPendingConnections(); }));
            const std::unique_ptr<QWebSocket> socket(cheat.nextPendingConnection());
            const QUuid round = QUuid::createUuid();
            socket->sendTextMessage(
                protocol::encode(protocol::State{1, 1, 0, round, gameOf("3x3 b2")}));
            socket->sendTextMessage(
                protocol::encode(protocol::State{2, 2, 0, round, gameOf(forged)}));
            QVERIFY(
                eventually([&] { return guest.ending.value_or("").contains("not a legal game"); }));
            QCOMPARE(guest.session.game(), gameOf("3x3 b2"));
        }
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(NetworkTest)
#include "NetworkTest.moc"
