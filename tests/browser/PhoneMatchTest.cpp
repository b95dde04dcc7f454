#include "tests/browser/HostingWindow.h"
#include "tests/browser/PhoneFixture.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

namespace {

/// Takes the page's link away and gives it back, first by a cut and then by a reload.
bool disturb(HostingWindow& host, Phone& phone)
{
    const auto isBack = [&] {
        return phone.showsMarks(host.marks()) &&
               phone.waitFor("!document.querySelector('.offline')") &&
               eventually([&] { return host.task().startsWith("Playing with"); });
    };
    if (!isBack())
        return false;
    phone.evaluate(R"(window.wasCut = false;
        new MutationObserver(() => (window.wasCut ||= document.title.includes("Reconnecting")))
            .observe(document.head, {childList: true, subtree: true}))");
    host.proxy().cutAll();
    return phone.waitFor("window.wasCut") && isBack() && phone.reload() && isBack();
}

} // namespace

/// Whole matches between a phone and the window, on a link that keeps failing.
class PhoneMatchTest : public PhoneFixture {
    Q_OBJECT

private slots:
    void aMatchOn3x3WithACutAndAReloadAtEveryPly()
    {
        HostingWindow host(twoPeople());
        QVERIFY(phone().join(host.address(), "Bo"));
        QVERIFY(host.play(phone(), "b2 a1 c3 c1 a3 b1", [&] { return disturb(host, phone()); }));
        QVERIFY(disturb(host, phone()) && phone().shows("You win!"));
        QCOMPARE(phone().nameOf("a1"), "a1, O, in the winning line");
        QCOMPARE(host.names() + u' ' + host.score(), "Ada, Bo 0 1 0");

        QVERIFY(phone().tap("Rematch") && phone().shows("Waiting for Ada to agree."));
        host.pushTask("Agree");
        QVERIFY(phone().showsMarks("") && host.play(phone(), "b2 a1"));
        QCOMPARE(phone().nameOf("a1"), "a1, O, last move");
        QVERIFY(phone().tap("Undo") && host.offers("Decline"));
        QVERIFY(phone().waitFor("draw.disabled"));
        host.pushTask("Decline");
        QVERIFY(phone().shows("Ada said no."));
        host.choose("Undo");
        QVERIFY(phone().shows("Ada asks to take back a move.") && phone().tap("Agree"));
        QVERIFY(phone().waitFor("spoken.textContent.startsWith('A move was taken back. ')"));
        QVERIFY(phone().showsMarks("b2 X") && phone().tap("Offer a Draw") && host.offers("Agree"));
        host.pushTask("Agree");
        QVERIFY(phone().shows("It's a draw"));
        QCOMPARE(phone().evaluate("score.innerText").toString().simplified(),
                 "B Bo You 1 : 0 1 draw A Ada");

        QVERIFY(phone().confirm("Leave") && phone().shows("You have left."));
        QVERIFY(host.offers("Back to Game"));
        QCOMPARE(host.stored("result"), (QStringList{"o", "draw"}));
    }

    void aSwap2MatchWithACutAndAReloadAtEveryPly()
    {
        HostingWindow host(twoPeople("15x15:5") << "--opening" << "swap2");
        const auto trouble = [&] { return disturb(host, phone()); };
        QVERIFY(phone().join(host.address(), "Bo") && host.play(phone(), "h8 a1 i8", trouble));
        QVERIFY(trouble() && phone().shows("Choose a side") && phone().tap("Add Two Stones"));
        QVERIFY(phone().shows("Place two more stones") && host.play(phone(), "a3 j8", trouble));
        QVERIFY(host.carryOut(Command::TakeO));
        QVERIFY(phone().shows("The players have swapped sides. Black: You. White: Ada."));
        QVERIFY(host.play(phone(), "a5 k8 a7 l8", trouble) && phone().shows("You win!"));
        QCOMPARE(host.score(), "0 1 0");
    }

    void aRenjuMatchOnAClockWithACutAndAReloadAtEveryPly()
    {
        HostingWindow host(twoPeople("15x15:5:renju") << "--clock" << "30+3");
        QVERIFY(phone().join(host.address(), "Bo") && phone().confirm("Resign"));
        QVERIFY(phone().tap("Rematch") && host.offers("Agree"));
        host.pushTask("Agree");
        const auto trouble = [&] { return disturb(host, phone()); };
        QVERIFY(host.play(phone(), "h8 a1 i8 a3 j9 a5 j10 a7", trouble));
        QCOMPARE(phone().nameOf("j8"), "j8, empty, forbidden");
        QVERIFY(phone().tap("j8") && phone().tap("j8"));
        QVERIFY(phone().shows("j8 is forbidden: it makes a double three"));

        const QString ownClock = "document.querySelector('[role=timer]').textContent";
        const QString shown = phone().evaluate(ownClock).toString();
        QVERIFY2(shown.contains(QRegularExpression(R"(^(2\d|30):\d\d$)")), qPrintable(shown));
        QVERIFY(phone().waitFor(ownClock + " < '" + shown + "'"));

        QVERIFY(phone().confirm("Pass") && eventually([&] { return host.board().followsPass(); }));
        QVERIFY(host.play(phone(), "a2 o1 a4", trouble) && phone().shows("Ada wins"));
        QCOMPARE(host.score(), "2 0 0");
    }

    void theTenOffersOfTaraguchi()
    {
        HostingWindow host(twoPeople("15x15:5:renju") << "--opening" << "taraguchi10");
        QVERIFY(seat(host));
        QVERIFY(host.play(phone(), "h8") && phone().tap("a1"));
        QVERIFY(phone().shows("a1 is too far from the centre") && host.play(phone(), "h9 i10 g10"));
        host.pushTask("Offer Ten Moves");
        host.click("a1 a2 a3 a4 a5 a6 a7 a8 a9 a10");
        QVERIFY(phone().shows("Pick the one of the ten"));
        QCOMPARE(phone().nameOf("a7") + "; " + phone().nameOf("b7"),
                 "a7, empty, on offer, G; b7, empty, not available");
        QVERIFY(host.play(phone(), "a7 b7"));
    }

    void aLossOnTimeIsTheHostsToDeclare()
    {
        HostingWindow host(twoPeople() << "--clock" << "0.02+0");
        QVERIFY(phone().join(host.address(), "Bo") && phone().shows("X ran out of time"));
        QVERIFY(phone().shows("You win!") && phone().shows("0:00.0"));
    }

    void aMoveIsNotShownUntilTheHostHasIt()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host));
        QVERIFY(host.play(phone(), "b2"));
        host.proxy().swallows = true;
        QVERIFY(phone().tap("a1") && phone().waitFor("document.querySelector('.sight')"));
        QVERIFY(phone().showsMarks("b2 X"));
        host.proxy().swallows = false;
        host.proxy().cutAll();
        QVERIFY(phone().showsMarks("a1 O, b2 X") && host.play(phone(), "c3"));

        phone().evaluate(R"({ const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) { send.call(this, text.replace("c1", "c3")); } })");
        QVERIFY(phone().tap("c1") && phone().shows("The host did not accept that move."));
        QVERIFY(phone().showsMarks("a1 O, b2 X, c3 X") && host.play(phone(), "a3"));
    }

    void thePageSaysThatTheHostHasGoneAndComesBackWithIt()
    {
        {
            HostingWindow host(twoPeople());
            QVERIFY(phone().join(host.label("address"), "Bo") && phone().showsMarks(""));
            QVERIFY(host.play(phone(), "b2"));
        }
        QVERIFY(phone().shows("Reconnecting"));
        phone().evaluate("{ const now = Date.now; Date.now = () => now() + 9000; }");
        QVERIFY(phone().shows("The host does not answer"));
        WindowDriver restarted;
        QVERIFY(phone().shows("Your turn") && phone().tap("a1") &&
                phone().showsMarks("a1 O, b2 X"));
        restarted.pushTask("Leave");
        restarted.pushTask("Leave");
        QVERIFY(phone().shows("The host has left."));
    }
};

NOUGHTS_TEST(PhoneMatchTest)
#include "PhoneMatchTest.moc"
