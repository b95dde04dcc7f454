#include "tests/browser/HostingWindow.h"
#include "tests/browser/PhoneFixture.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

/// What the page says when the link, the host or the browser lets it down.
class PhoneTroubleTest : public PhoneFixture {
    Q_OBJECT

private slots:
    void theClockStandsWhileTheHostIsDown_data()
    {
        QTest::addColumn<bool>("isNoticed");
        QTest::newRow("closed") << true;
        QTest::newRow("silent") << false;
    }

    void theClockStandsWhileTheHostIsDown()
    {
        QFETCH(bool, isNoticed);
        HostingWindow host(twoPeople() << "--clock" << "5+0");
        QVERIFY(seat(host) && host.play(phone(), "b2"));
        host.proxy().swallows = true;
        if (isNoticed) {
            host.proxy().cutAll();
            QVERIFY(phone().shows("Reconnecting"));
        }
        phone().evaluate(R"(new Promise((resolve) => setTimeout(resolve, 100)).then(() => {
            const now = performance.now.bind(performance);
            performance.now = () => now() + 600000;
            return new Promise((resolve) => setTimeout(resolve, 300)); }))");
        QVERIFY(phone().shows("4:"));
        QCOMPARE(phone().evaluate("document.querySelectorAll('.low').length"), 0);
    }

    void leavingOnADeadLinkWaitsUntilTheHostHasHeard()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host));
        host.proxy().swallows = true;
        QVERIFY(phone().confirm("Leave"));
        QVERIFY(phone().shows("The host has not heard yet"));
        QVERIFY(!phone().evaluate("document.body.innerText").toString().contains("has ended"));
        host.proxy().swallows = false;
        host.proxy().cutAll();
        QVERIFY(phone().shows("The match has ended") && phone().shows("You have left."));
        QVERIFY(host.offers("Back to Game"));
    }

    void theResultOutlastsTheHost()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "b2 a1 c3 c1 a3 b1"));
        host.pushTask("Leave");
        QVERIFY(phone().shows("The host has left.") && phone().shows("You win!"));
        QVERIFY(eventually([&] { return host.task() == "The network match has ended."; }));
        for (const char* part : {"#headline", "#detail"})
            QVERIFY2(QRectF(0, 0, 360, 512).contains(phone().placeOf(part)), part);
    }

    void anUndoALapseAndAMoveOnItsWayAreShown()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "b2 a1"));
        QVERIFY(phone().tap("Offer a Draw") && host.offers("Agree"));
        host.click("c3");
        QVERIFY(phone().shows("The offer of a draw has lapsed."));
        QVERIFY(phone().tap("Undo") && host.offers("Agree"));
        host.pushTask("Agree");
        QVERIFY(phone().shows("A move was taken back."));
        host.proxy().swallows = true;
        QVERIFY(phone().tap("c1") && phone().shows("Sending c1…"));
        host.proxy().cutAll();
        QVERIFY(phone().shows("Reconnecting") && phone().shows("Sending c1…"));
    }

    void itNeedsNothingThatCameWithSafari154()
    {
        phone().call("Page.enable");
        phone().call("Page.addScriptToEvaluateOnNewDocument", {{"source", R"(
            for (const name of ["show", "showModal", "close", "open"])
                delete HTMLDialogElement.prototype[name];
            for (const name of ["HTMLDialogElement", "structuredClone", "BroadcastChannel"])
                delete window[name];
            for (const name of ["at", "findLast", "findLastIndex"]) delete Array.prototype[name];
            delete String.prototype.at;
            delete Object.hasOwn;
            delete HTMLElement.prototype.inert;)"}});
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "b2 a1 c3 c1 a3 b1") && phone().shows("You win!"));
        QVERIFY(phone().tap("Rematch") && host.offers("Agree"));
        host.pushTask("Agree");
        QVERIFY(phone().confirm("Resign") && phone().shows("Ada wins"));
    }

    void aConfirmationKeepsTheKeysAndGivesThemBack()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && phone().waitFor("!resign.disabled"));
        phone().evaluate("more.focus()");
        QStringList focused;
        for (const char* key : {"Enter", "Tab", "Enter", "Tab", "Tab", "Escape"}) {
            phone().press(key);
            focused
                << phone()
                       .evaluate(
                           "document.activeElement.ariaLabel ?? document.activeElement.textContent")
                       .toString();
        }
        QCOMPARE(focused, (QStringList{"Close", "Resign", "Cancel", "Resign", "Cancel", "More"}));
    }
};

NOUGHTS_TEST(PhoneTroubleTest)
#include "PhoneTroubleTest.moc"
