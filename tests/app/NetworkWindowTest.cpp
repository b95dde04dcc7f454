#include "tests/support/MatchEnds.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

namespace {

/// The window hosts as Ada, and the guest joins.
bool hostFor(WindowDriver& app, End& guest, const Participant& player = {})
{
    app.choose("Host a Game");
    app.answer({"127.0.0.1", "Ada"});
    app.pushTask("Copy Address");
    guest.join(player, brisk, Invitation::parse(QGuiApplication::clipboard()->text()));
    return eventually([&] { return guest.isConnected(); });
}

} // namespace

class NetworkWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void theWindowHostsAndTheRoundBeneathWaits()
    {
        End guest(*m_sandbox, "guest");
        {
            WindowDriver app(twoPeople());
            app.click("c3");
            QVERIFY(hostFor(app, guest, {Level::Easy}));
            QCOMPARE(guest.match->round().players.x.name, "Ada");
            for (const char* item :
                 {"Hint", "Move Values", "Analyse", "Puzzles", "Paste", "New Game", "Progress"})
                QVERIFY2(!app.canChoose(item), item);
            app.click("a1");
            QVERIFY(eventually([&] { return app.position() == "3x3:3 a1 b2"; }));
        }
        WindowDriver restarted;
        QVERIFY(eventually([&] { return restarted.task() == "Playing with Easy."; }));
        restarted.pushTask("Resign…");
        QCOMPARE(restarted.score(), "0 0 0");
        restarted.pushTask("Resign");
        QCOMPARE(restarted.score(), "0 1 0");
        restarted.pushTask("Leave");
        QVERIFY(eventually([&] { return guest.ending == "" && restarted.button("Back to Game"); }));
        restarted.pushTask("Back to Game");
        QCOMPARE(restarted.position(), "3x3:3 c3");
        QCOMPARE(restarted.stored("x_name result standing"),
                 (QStringList{"Ada open scored", "Ada o scored"}));
    }

    void theWindowJoinsUnderItsName()
    {
        End host(*m_sandbox, "host");
        host.host({Level::Easy}, brisk, {"127.0.0.1"});
        WindowDriver app;
        app.choose("Join a Game");
        app.answer({host.match->invitation().text(), "Bo"});
        QVERIFY(eventually([&] { return app.position() == "3x3:3 b2"; }));
        QCOMPARE(app.names(), "Bo, Easy");
        QCOMPARE(host.match->round().players.o.name, "Bo");
        app.click("a1");
        QVERIFY(eventually([&] { return host.game().length() == 3; }));
    }

    void agreeIsNotWhereResignWas()
    {
        End guest(*m_sandbox, "guest");
        WindowDriver app;
        QVERIFY(hostFor(app, guest));
        const auto placeOf = [&](const QString& text) {
            QCoreApplication::processEvents();
            const QAbstractButton* button = app.button(text);
            return QRect(button->mapToGlobal(QPoint()), button->size());
        };
        app.click("a1");
        QVERIFY(eventually([&] { return guest.isOnTurn(); }));
        const QRect resign = placeOf("Resign…");
        guest.choose("b2");
        guest.match->act(protocol::MatchAction::Undo);
        QVERIFY(eventually([&] { return app.button("Agree"); }));
        QVERIFY(!placeOf("Agree").intersects(resign));
        app.pushTask("Agree");
        QCOMPARE(app.position(), "3x3:3 a1");
    }

    void leaveIsLastAndNeverTheMainButton()
    {
        std::optional<End> guest(std::in_place, *m_sandbox, "guest");
        WindowDriver app;
        QVERIFY(hostFor(app, *guest));
        const auto task = [&] { return app.activities().top().scene().task.value(); };
        QVERIFY(eventually([&] { return task().buttons.last().text == "Leave"; }));
        QVERIFY(!task().hasMainButton);
        guest.reset();
        QVERIFY(eventually([&] { return task().hasMainButton; }));
        QCOMPARE(task().buttons.first().text, "Invite Again…");
        QCOMPARE(task().buttons.last().text, "Leave");
    }

    void aRequestForARematchLeavesTheResultAndTheDraws()
    {
        End guest(*m_sandbox, "guest");
        WindowDriver app;
        QVERIFY(hostFor(app, guest, {.name = "Bo"}));
        app.click("a1");
        app.choose("Offer a Draw");
        QVERIFY(eventually([&] { return guest.match->theirQuestion().has_value(); }));
        guest.match->act(protocol::MatchAction::Draw);
        QVERIFY(eventually([&] { return guest.match->allows(protocol::MatchAction::Rematch); }));
        guest.match->act(protocol::MatchAction::Rematch);
        QVERIFY(eventually([&] { return app.button("Agree"); }));
        const Scene scene = app.activities().top().scene();
        QCOMPARE(scene.headline + "; " + scene.detail, "It's a draw; Bo asks for a rematch.");
        QCOMPARE(scene.scorecard.value().draws, 1);
    }

    void aRequestMustBeAnsweredBeforeTheNext()
    {
        End guest(*m_sandbox, "guest");
        WindowDriver app;
        QVERIFY(hostFor(app, guest));
        app.click("a1");
        app.choose("Undo");
        QVERIFY(!app.canChoose("Offer a Draw") && !app.canChoose("Undo"));
        QVERIFY(eventually([&] { return guest.match->theirQuestion().has_value(); }));
        guest.match->act(protocol::MatchAction::Decline);
        QVERIFY(eventually([&] { return app.canChoose("Offer a Draw"); }));
    }

    void aLostFriendIsNamedOnEitherTurn()
    {
        std::optional<End> guest(std::in_place, *m_sandbox, "guest");
        WindowDriver app;
        QVERIFY(hostFor(app, *guest, {.name = "Bo"}));
        guest.reset();
        const auto says = [&](const char* label) {
            return app.window().findChild<QLabel*>(label)->text() ==
                   "The connection to Bo is lost.";
        };
        QVERIFY(eventually([&] { return says("detail"); }));
        app.click("a1");
        QVERIFY(says("headline"));
    }

    void theLastBoardStaysForReviewAfterTheFriendLeaves()
    {
        End guest(*m_sandbox, "guest");
        WindowDriver app;
        QVERIFY(hostFor(app, guest));
        for (const auto& [own, reply] : {std::pair{"a1", "a2"}, {"b1", "b2"}}) {
            app.click(own);
            QVERIFY(eventually([&] { return guest.isOnTurn(); }));
            guest.choose(reply);
            QVERIFY(eventually([&] { return app.board().toMove() == Mark::X; }));
        }
        app.click("c1");
        guest.match->leave();
        QVERIFY(eventually([&] { return app.canChoose("Review"); }));
        app.choose("Review");
        QTRY_VERIFY(app.task().contains("a way to win"));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.position(), "3x3:3 a1 a2 b1 b2 c1");
        QCOMPARE(app.score(), "1 0 0");
    }

    void thereIsOneMatchAtATime()
    {
        WindowDriver app;
        app.choose("Host a Game");
        app.answer({"127.0.0.1"});
        QVERIFY(!app.canChoose("Host a Game") && !app.canChoose("Join a Game"));
        app.pushTask("Cancel");
        QVERIFY(eventually([&] { return app.canChoose("Host a Game"); }));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(NetworkWindowTest)
#include "NetworkWindowTest.moc"
