#include "tests/browser/HostingWindow.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

/// What the page shows of the games that are not k in a row.
class PhoneGamesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (Chromium::program().isEmpty())
            QSKIP("It needs chromium.");
        m_chromium.emplace();
    }

    void theMarkThatVanishesNextIsFaded()
    {
        const Sandbox sandbox;
        Phone phone(*m_chromium);
        HostingWindow host(twoPeople("vanishing"));
        QVERIFY(phone.join(host.address(), "Bo") && host.play(phone, "a1 b2 a2 a3 c1 c2 b3"));
        QVERIFY(phone.showsMarks(host.marks()));
        QCOMPARE(phone.nameOf("a1"), "a1, empty");
        QCOMPARE(phone.nameOf("b2"), "b2, O, vanishes next");
        QVERIFY(
            phone.waitFor("getComputedStyle(document.querySelector('.vanishing')).opacity < 0.5"));
        QVERIFY(phone.tap("b2") && phone.shows("b2 is not free yet"));
        QCOMPARE(phone.faults, QStringList());
    }

    void aLineCanLose()
    {
        const Sandbox sandbox;
        Phone phone(*m_chromium);
        HostingWindow host(twoPeople("misere"));
        QVERIFY(phone.join(host.address(), "Bo") && host.play(phone, "a1 b2 a2 c1 a3"));
        QVERIFY(phone.shows("You win!") && phone.shows("X made a line, which loses"));
        QCOMPARE(phone.nameOf("a1"), "a1, X, in the losing line");
        QCOMPARE(phone.faults, QStringList());
    }

private:
    Sandbox m_sandbox;
    std::optional<Chromium> m_chromium;
};

NOUGHTS_TEST(PhoneGamesTest)
#include "PhoneGamesTest.moc"
