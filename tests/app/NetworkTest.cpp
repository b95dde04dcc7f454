#include "app/wording/UserError.h"
#include "tests/support/MatchEnds.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace noughts;
using namespace noughts::test;
using protocol::MatchAction;

namespace {

/// Zero where the C library does not tell.
std::size_t bytesInUse()
{
#ifdef __GLIBC__
    return mallinfo2().uordblks;
#else
    return 0;
#endif
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void invitationsAreReadAsPeoplePasteThem()
    {
        QCOMPARE(Invitation::parse(" WS://127.0.0.1:4000/\n Ab2 Cd/ ").text(),
                 "ws://127.0.0.1:4000/ab2cd");
        QCOMPARE(Invitation::parse("<[::1]:4000/code>.").text(), "ws://[::1]:4000/code");
        QCOMPARE(Invitation::parse("HTTP://127.0.0.1:4000/code?from=chat").text(),
                 "ws://127.0.0.1:4000/code");
        for (const char* text : {"", "hello", "ws://127.0.0.1:4000", "ftp://127.0.0.1:4000/code"})
            QVERIFY_THROWS_EXCEPTION(UserError, Invitation::parse(text));
    }

    void undoResignAndRematch()
    {
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("a1 a2 b1"));
        pair.guest->match->act(MatchAction::Undo);
        QVERIFY(eventually([&] { return pair.host->match->theirQuestion() == MatchAction::Undo; }));
        pair.host->match->act(MatchAction::Decline);
        QVERIFY(eventually([&] { return pair.guest->match->status() == "Friend said no."; }));
        QVERIFY(pair.play("b2"));
        pair.guest->match->act(MatchAction::Undo); // Both at once.
        pair.host->match->act(MatchAction::Undo);
        QVERIFY(
            eventually([&] { return pair.agrees() && pair.host->game() == gameOf("3x3 a1 a2"); }));

        pair.guest->match->act(MatchAction::Resign);
        pair.guest->match->act(MatchAction::Resign);
        QVERIFY(eventually([&] { return pair.guest->match->score() == Score{1, 0, 0}; }));
        pair.guest->match->act(MatchAction::Rematch);
        pair.host->match->act(MatchAction::Rematch);
        QVERIFY(eventually([&] { return pair.agrees() && pair.guest->isOnTurn(); }));
        QCOMPARE(pair.host->match->score(), (Score{0, 1, 0}));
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
        QCOMPARE(pair.guest->match->score(), (Score{0, 0, 1}));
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
        for (int rounds = 1; rounds <= samples(500); ++rounds) {
            piecesToCut = 1 + randomBelow(5, random);
            QVERIFY(eventually([&] {
                const Score score = pair.host->match->score();
                return pair.agrees() && score.x + score.o + score.draws == rounds;
            }));
            pair.guest->match->act(MatchAction::Rematch);
            pair.host->match->act(MatchAction::Rematch);
        }
        QVERIFY(pair.proxy->cuts >= samples(500));
    }

    void aSilentLinkIsSeenToBeLost()
    {
        Pair pair(*m_sandbox, {}, {.ping = 50ms, .silence = 400ms, .retry = 1ms});
        QVERIFY(pair.play("a1"));
        pair.proxy->swallows = true;
        pair.guest->choose("b2");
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
        stranger.join({}, brisk, pair.invitation);
        QVERIFY(eventually([&] { return stranger.ending.value_or("").contains("seat is taken"); }));
        pair.guest.emplace(*m_sandbox, "guest").join({}, brisk, pair.invitation);
        QVERIFY(pair.play("b2"));
        const Invitation address = pair.host->match->invitation();
        pair.host.emplace(*m_sandbox, "host").host({}, brisk, address);
        QVERIFY(pair.play("c1"));
        QCOMPARE(pair.guest->match->score(), (Score{1, 0, 0}));
    }

    void eachFailureHasItsMessage()
    {
        const auto failureOf = [this](const Invitation& invitation, Timeouts::Time timeouts = 20s) {
            End guest(*m_sandbox, "guest");
            guest.join({}, {.answer = timeouts}, invitation);
            eventually([&] { return guest.ending.has_value(); });
            return guest.ending.value_or("");
        };
        End host(*m_sandbox, "host");
        host.host({}, brisk, Invitation{"127.0.0.1"});
        const Invitation real = host.match->invitation();
        QVERIFY(failureOf({real.host, real.port, "guess"}).contains("code is wrong"));
        QVERIFY(RawClient(real.url()).ask(R"({"type":"hello","version":2})").contains("version"));
        QCOMPARE(RawClient(real.url(), "http://localhost").state(),
                 QAbstractSocket::UnconnectedState);
        QVERIFY_THROWS_EXCEPTION(UserError, HttpListener(real, 1s));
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
        host.host({}, brisk, Invitation{"127.0.0.1"}, gameOf("3x3 b2"));
        std::deque<QTcpSocket> crowd(HttpListener::mostWaiting + 10);
        for (QTcpSocket& idler : crowd) {
            idler.setProxy(QNetworkProxy::NoProxy);
            idler.connectToHost(QHostAddress::LocalHost, host.match->invitation().port);
            QVERIFY(eventually([&] { return idler.state() == QAbstractSocket::ConnectedState; }));
        }
        QVERIFY(
            eventually([&] { return crowd.front().state() == QAbstractSocket::UnconnectedState; }));
        RawClient client(host.match->invitation().url());
        QVERIFY(client.hello().contains("3x3:3 b2"));
        QCOMPARE(host.match->round().players.o.name, "<b> A");
        // Each takes a buffer when the host hangs up on it, which would be measured as a leak.
        crowd.clear();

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
                settled = bytesInUse();
        }
        QVERIFY(bytesInUse() < settled + 200'000);

        const QString move = R"({"type":"move","number":1,"turn":0,"cell":"a1"})";
        QVERIFY(client.ask(move).contains("3x3:3 b2 a1"));
        client.sendTextMessage(move);
        QVERIFY(client.ask(R"({"type":"move","number":2,"turn":1,"cell":"c1"})")
                    .contains("out_of_turn"));
        QCOMPARE(client.ask(QString(17'000, u' ')), "");
        QCOMPARE(host.game(), gameOf("3x3 b2 a1"));
    }

    void bothEndsKnowThatAnOpeningIsPractice()
    {
        End host(*m_sandbox, "host");
        End guest(*m_sandbox, "guest");
        host.host({}, brisk, {"127.0.0.1"}, gameOf("3x3 b2"));
        guest.join({}, brisk, host.match->invitation());
        QVERIFY(eventually([&] { return guest.isConnected(); }));
        QCOMPARE(host.stored("standing") + guest.stored("standing"), QStringList(2, "practice"));
    }

    void aFloodOfRequestsIsAnsweredByFewStates()
    {
        End host(*m_sandbox, "host");
        host.host({}, brisk, {"127.0.0.1"});
        RawClient client(host.match->invitation().url());
        client.hello();
        // While the store is held up, each request would otherwise leave a state waiting for it.
        const Database locker(host.path);
        locker.run("BEGIN IMMEDIATE");
        for (int number = 1; number <= 500; ++number)
            client.sendTextMessage(
                QString(R"({"type":"decline","number":%1,"turn":0})").arg(number));
        QVERIFY(eventually([&] { return client.heard.last().contains(R"("acknowledged":500)"); }));
        QVERIFY(client.heard.size() < 250);
    }

    void aConsentOutlastsARestart_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<MatchAction>("wish");
        QTest::addColumn<bool>("isHeard");
        for (const bool isHeard : {true, false}) {
            QTest::addRow("undo %d", isHeard) << "a1 a2 b1" << MatchAction::Undo << isHeard;
            QTest::addRow("rematch %d", isHeard)
                << "a1 a2 b1 b2 c1" << MatchAction::Rematch << isHeard;
        }
    }

    void aConsentOutlastsARestart()
    {
        QFETCH(QString, moves);
        QFETCH(MatchAction, wish);
        QFETCH(bool, isHeard);
        Pair pair(*m_sandbox);
        QVERIFY(pair.play(moves));
        const auto isAsked = [&] { return pair.host->match->theirQuestion() == wish; };
        pair.guest->match->act(wish);
        QVERIFY(!isHeard || eventually(isAsked));
        pair.guest.emplace(*m_sandbox, "guest").join({}, brisk, pair.invitation);
        QVERIFY(eventually([&] { return pair.agrees() && isAsked(); }));
        pair.host->match->act(wish);
        QVERIFY(eventually([&] { return pair.agrees() || pair.guest->ending; }));
        QCOMPARE(pair.guest->ending, std::nullopt);
        QCOMPARE(pair.guest->game().length(), wish == MatchAction::Undo ? 1 : 0);
    }

    void anHonestHostIsNeverCalledACheat()
    {
        Pair pair(*m_sandbox);
        Rng random(1);
        pair.proxy->cutter = [&](qsizetype) { return randomBelow(60, random) == 0 ? 0 : -1; };
        QVERIFY(eventually([&] { return pair.agrees(); }));
        const auto hasPlayedEnough = [&] {
            const Score score = pair.host->match->score();
            return score.x + score.o > 20;
        };
        using enum MatchAction;
        for (int step = 0; step < 60000 && !pair.guest->ending; ++step) {
            // On a busy machine more steps fall while the link is down, so more are needed.
            if (step >= 6000 && hasPlayedEnough())
                break;
            const End& end = randomBelow(2, random) == 0 ? *pair.host : *pair.guest;
            if (randomBelow(2, random) == 0 && end.isOnTurn())
                end.choose(nameOf(pickAny(end.game().board().freeCells(), random)));
            else if (randomBelow(3, random) == 0)
                end.match->act(pickAny(
                    std::array{Undo, Undo, Rematch, Rematch, Rematch, Decline, Resign}, random));
            if (randomBelow(200, random) == 0)
                pair.guest.emplace(*m_sandbox, "guest").join({}, brisk, pair.invitation);
            else if (randomBelow(12, random) == 0)
                eventually([&] { return pair.agrees() || pair.guest->ending; });
            QCoreApplication::processEvents();
        }
        QCOMPARE(pair.guest->ending, std::nullopt);
        QVERIFY(hasPlayedEnough());
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(NetworkTest)
#include "NetworkTest.moc"
