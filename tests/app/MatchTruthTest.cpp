#include "engine/games/rows/RowRules.h"
#include "tests/support/MatchEnds.h"
#include "tests/support/ScriptedHost.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;
using protocol::MatchAction;

/// What each end of a match says and stores when the link, the host or the guest fails.
class MatchTruthTest : public QObject {
    Q_OBJECT

    static bool says(const End& end, const QString& words)
    {
        return eventually([&] { return end.match->status().contains(words); });
    }

    /// The guest goes, and someone with another store and this name takes the seat.
    bool replaceGuest(Pair& pair, const QString& name)
    {
        pair.guest.reset();
        if (!eventually([&] { return !pair.host->isConnected(); }))
            return false;
        qobject_cast<Host*>(pair.host->match.get())->reopenSeat();
        pair.guest.emplace(*m_sandbox, "newcomer").join({.name = name}, brisk, pair.invitation);
        return eventually([&] { return pair.guest->isConnected() || pair.guest->ending; }) &&
               !pair.guest->ending;
    }

    bool restartHost(Pair& pair, const QString& name, const Contest& beginning = {})
    {
        const Invitation address = pair.host->match->invitation();
        pair.host.emplace(*m_sandbox, "host").host({.name = name}, brisk, address, beginning);
        return eventually([&] { return pair.host->isConnected() && pair.guest->isConnected(); });
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aFinishedRoundStaysWithThoseWhoPlayedIt()
    {
        Pair pair(*m_sandbox, {.name = "Bo"});
        QVERIFY(pair.play("b2 a1 c3 c1 a3 b1"));
        QVERIFY(replaceGuest(pair, "Cy") && restartHost(pair, "Bo"));
        QCOMPARE(pair.host->stored("o_name || ' ' || result"), QStringList{"Bo o"});
        QCOMPARE(pair.guest->stored("result"), QStringList());
        QCOMPARE(pair.host->match->score(), Score());
        QVERIFY(pair.play("a1 a2 b1 b2 c1"));
        QCOMPARE(pair.host->stored("x_name || ' ' || standing"),
                 (QStringList{"Bo scored", "Cy scored"}));
    }

    void aRestartUnderAnotherNameTakesNoFinishedRound()
    {
        Pair pair(*m_sandbox, {.name = "Bo"});
        QVERIFY(pair.play("a1 a2 b1 b2 c1"));
        pair.guest.emplace(*m_sandbox, "guest").join({.name = "Cy"}, brisk, pair.invitation);
        QVERIFY(eventually([&] { return pair.agrees(); }) && restartHost(pair, "Di"));
        for (End* end : {&*pair.host, &*pair.guest})
            QCOMPARE(end->stored("x_name || ' ' || o_name"), QStringList{"Bo Bo"});
    }

    void aRoundThatAnotherPersonResumesIsPractice()
    {
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("a1 a2 b1"));
        pair.guest.emplace(*m_sandbox, "guest").join({.tag = "2"}, brisk, pair.invitation);
        QVERIFY(pair.play("b2"));
        QCOMPARE(pair.guest->stored("standing"), QStringList{"practice"});
    }

    void aRoundThatAPageTakesOverCountsForNobody()
    {
        Pair pair(*m_sandbox, {.name = "Bo"});
        QVERIFY(pair.play("a1 a2 b1 b2"));
        pair.guest.reset();
        QVERIFY(eventually([&] { return !pair.host->isConnected(); }));
        NetworkMatch& match = *pair.host->match;
        qobject_cast<Host*>(&match)->reopenSeat();
        RawClient page(match.invitation().url());
        page.ask(
            R"({"type":"hello","version":1,"name":"Cy","token":"0123456789abcdef","view":"en"})");
        pair.host->choose("c1");
        QCOMPARE(match.score(), Score());
        match.act(MatchAction::Rematch);
        QVERIFY(eventually([&] { return page.heard.last().contains("question"); }));
        QVERIFY(page.heard.last().contains(R"("practice":true)"));
        page.sendTextMessage(R"({"type":"rematch","number":9,"turn":5})");
        QVERIFY(eventually([&] { return match.round().contest.game.isEmpty(); }));
        QCOMPARE(match.score(), Score());
        QCOMPARE(match.round().standing, Round::Standing::Scored);
        QCOMPARE(pair.host->stored("standing"), QStringList{"practice"});
    }

    void onlyTheSamePersonsProgramGoesOnWithARound_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("moves");
        QTest::newRow("another person") << "Cy" << 0;
        QTest::newRow("another device") << "bo" << 3;
    }

    void onlyTheSamePersonsProgramGoesOnWithARound()
    {
        QFETCH(QString, name);
        QFETCH(int, moves);
        Pair pair(*m_sandbox, {.name = "Bo"});
        QVERIFY(pair.play("a1 a2 b1"));
        pair.guest->match->act(MatchAction::Draw);
        QVERIFY(says(*pair.host, "offers a draw"));
        QVERIFY(replaceGuest(pair, name) && restartHost(pair, "Bo"));
        QCOMPARE(pair.host->match->theirQuestion(), std::nullopt);
        QCOMPARE(pair.host->game().length(), moves);
        QCOMPARE(pair.host->stored("standing"), QStringList{"scored"});

        pair.host->match->act(MatchAction::Resign);
        pair.host->match->act(MatchAction::Rematch);
        QVERIFY(says(*pair.guest, "asks for a rematch"));
        pair.guest->match->act(MatchAction::Rematch);
        QVERIFY(eventually([&] { return pair.agrees() && !pair.host->match->isAsking(); }));
        QCOMPARE(pair.guest->match->round().standing, Round::Standing::Scored);
        QCOMPARE(pair.host->match->round().standing, Round::Standing::Scored);
    }

    void aFriendWhoResignedMayComeBackOnAnotherComputer()
    {
        Pair pair(*m_sandbox, {.name = "Bo"});
        QVERIFY(pair.play("a1 a2"));
        pair.guest->match->act(MatchAction::Resign);
        QVERIFY(eventually([&] { return pair.host->match->round().ending().isOver(); }));
        QVERIFY(replaceGuest(pair, "Bo"));
        QCOMPARE(pair.guest->match->score(), (Score{0, 1, 0}));
    }

    void noClockRunsWhileTheHostIsDown()
    {
        const Contest beginning{Game(), {1min}};
        Pair pair(*m_sandbox, {}, brisk, beginning);
        QVERIFY(pair.play("b2"));
        const Invitation address = pair.host->match->invitation();
        const auto runsFor = [](const End& end) { return end.match->table().clock().runsFor(); };
        pair.host.reset();
        QVERIFY(says(*pair.guest, "connection is lost"));
        QCOMPARE(runsFor(*pair.guest), Mark::None);
        QVERIFY(pair.guest->isOnTurn());

        pair.host.emplace(*m_sandbox, "host").host({}, brisk, address, beginning);
        QCOMPARE(runsFor(*pair.host), Mark::None);
        QVERIFY(eventually([&] { return pair.agrees(); }));
        QCOMPARE(std::pair(runsFor(*pair.host), runsFor(*pair.guest)), std::pair(Mark::O, Mark::O));
    }

    void aKilledHostHasKeptTheTimeOfTheMove()
    {
        const Contest beginning{Game(), {1min}};
        Pair pair(*m_sandbox, {}, brisk, beginning);
        QVERIFY(pair.play("b2"));
        pair.host->now += 20s;
        // A kill would leave what is in the store while the host still runs.
        const MatchKey key = MatchKey::ofHost(pair.host->match->invitation().port);
        QVERIFY(eventually([&] {
            const auto state = matchTable::find(Database(pair.host->path), key)->state;
            return state.contest.clock.leftFor(Mark::O) == 40s;
        }));
    }

    void anAgreedUndoMakesNoTimeEvenThroughARestart()
    {
        const Contest beginning{Game(), {6s, 30s}};
        Pair pair(*m_sandbox, {}, brisk, beginning);
        QVERIFY(pair.play("b2 a1"));
        pair.host->now += 35500ms;
        pair.host->match->act(MatchAction::Undo);
        QVERIFY(says(*pair.guest, "asks to take back"));
        pair.guest->match->act(MatchAction::Undo);
        QVERIFY(eventually([&] { return pair.host->game().length() == 0; }));
        QVERIFY(restartHost(pair, {}, beginning) && pair.play("c3"));
        const GameClock clock = pair.guest->match->round().contest.clock;
        QCOMPARE(clock.leftFor(Mark::X), 500ms);
        QCOMPARE(clock.leftFor(Mark::O), 6s);
    }

    void renjuHasNoEarlyPass()
    {
        End end(*m_sandbox, "host");
        end.adopt(std::make_unique<Host>(NetworkMatch::Setting{end.store, end.factory, {}, brisk},
                                         Invitation{"127.0.0.1"}, Game(renjuRules()), Mark::O));
        RawClient page(end.match->invitation().url());
        QVERIFY(page.ask(R"({"type":"hello","version":1,"token":"0123456789abcdef",
                             "features":["renju"],"view":"en"})")
                    .contains(R"("steps":[])"));
        QVERIFY(page.ask(R"({"type":"move","number":1,"turn":0,"cell":"pass"})")
                    .contains("illegal_move"));
    }

    void leavingOnADeadLinkSaysThatNobodyHeard_data()
    {
        QTest::addColumn<bool>("isHost");
        QTest::addColumn<bool>("isNoticed");
        for (const bool isHost : {true, false}) {
            for (const bool isNoticed : {true, false})
                QTest::addRow("host %d, noticed %d", isHost, isNoticed) << isHost << isNoticed;
        }
    }

    void leavingOnADeadLinkSaysThatNobodyHeard()
    {
        QFETCH(bool, isHost);
        QFETCH(bool, isNoticed);
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("b2 a1"));
        End& end = isHost ? *pair.host : *pair.guest;
        pair.proxy->swallows = true;
        if (isNoticed) {
            pair.proxy->cutAll();
            QVERIFY(says(end, "connection is lost"));
        }
        end.match->leave();
        QVERIFY(eventually([&] { return end.ending.has_value(); }));
        QCOMPARE(end.match->status(), "You have left, but Friend may not have heard of it.");
    }

    void aLinkThatIsCutAfterTheGoodbyeConfirmsNothing()
    {
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("b2 a1"));
        pair.proxy->cutter = [](qsizetype) { return 0; };
        pair.guest->match->leave();
        QVERIFY(says(*pair.guest, "may not have heard") && !pair.host->ending);
    }

    void leavingIsHeardByAPeerThatOnlySpeaksWebSocket()
    {
        ScriptedHost host(*m_sandbox, "3x3");
        host.guest->match->leave();
        QVERIFY(eventually([&] { return host.guest->ending == ""; }));
        QCOMPARE(host.guest->match->status(), "The network match has ended.");
    }

    void anUndoALapseAndAMoveOnItsWayAreSaid()
    {
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("b2 a1"));
        pair.guest->match->act(MatchAction::Draw);
        QVERIFY(says(*pair.host, "offers a draw") && pair.play("c3"));
        for (const End* end : {&*pair.host, &*pair.guest})
            QCOMPARE(end->match->status(), "The offer of a draw has lapsed.");
        pair.host->match->act(MatchAction::Undo);
        QVERIFY(says(*pair.guest, "asks to take back"));
        pair.guest->match->act(MatchAction::Undo);
        QVERIFY(says(*pair.host, "A move was taken back.") && says(*pair.guest, "taken back."));
        QVERIFY(pair.play("c1"));
        QCOMPARE(pair.guest->match->status(), "Playing with Friend.");

        pair.proxy->swallows = true;
        pair.guest->choose("a3");
        QVERIFY(says(*pair.guest, "Sending a3…"));
        pair.proxy->swallows = false;
        pair.proxy->cutAll();
        QVERIFY(eventually([&] { return pair.guest->match->status() == "Playing with Friend."; }));
    }

    void theWindowSaysThemAboveTheBoard()
    {
        End host(*m_sandbox, "host");
        host.host({}, brisk, {"127.0.0.1"});
        Invitation invitation = host.match->invitation();
        CuttingProxy proxy(invitation.port);
        invitation.port = proxy.serverPort();
        WindowDriver app;
        app.choose("Join a Game");
        app.answer({invitation.text(), "Bo"});
        QVERIFY(eventually([&] { return app.canChoose("Offer a Draw"); }));
        app.choose("Offer a Draw");
        QVERIFY(!app.canChoose("Offer a Draw") && says(host, "offers a draw"));
        host.choose("b2");
        QVERIFY(eventually([&] { return app.label("detail").contains("draw has lapsed"); }));
        proxy.swallows = true;
        app.click("a1");
        QVERIFY(eventually([&] { return app.label("detail") == "Sending a1…"; }));
        proxy.cutAll();
        app.pushTask("Leave");
        app.pushTask("Leave");
        QVERIFY(eventually([&] { return app.label("headline") == "You have left"; }));
    }

    void aGuestsOwnProgramCannotSwapItsRequestEither()
    {
        End host(*m_sandbox, "host");
        host.host({}, brisk, {"127.0.0.1"}, gameOf("3x3 b2 a1"));
        RawClient old(host.match->invitation().url());
        old.ask(R"({"type":"hello","version":1,"token":"0123456789abcdef","features":["draw"]})");
        old.ask(R"({"type":"undo","number":1,"turn":0})");
        QVERIFY(old.ask(R"({"type":"draw","number":2,"turn":0})").contains(R"("acknowledged":2)"));
        QCOMPARE(host.match->theirQuestion(), MatchAction::Undo);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(MatchTruthTest)
#include "MatchTruthTest.moc"
