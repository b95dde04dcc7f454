#include "app/wording/Language.h"
#include "tests/browser/HostingWindow.h"
#include "tests/browser/PhoneFixture.h"
#include "tests/support/Suite.h"
#include "ui/style/Theme.h"

#include <QJsonArray>

using namespace noughts;
using namespace noughts::test;

/// The page itself: its size, its languages, keys, large boards and odd names.
class PhonePageTest : public PhoneFixture {
    Q_OBJECT

private slots:
    void aHostileNameStaysText()
    {
        const QString hostName = "</script><img src=x onerror=f()>$&%1";
        const QString guestName = "<b>\"'{{code}}</b> &amp; %2";
        HostingWindow host(twoPeople(), hostName);
        QVERIFY(phone().open(host.address()) && phone().shows(hostName + " invites you to play"));
        QVERIFY(phone().join(host.address(), guestName) && phone().shows(hostName + " to move"));
        QVERIFY(phone().shows(guestName));
        QCOMPARE(phone().evaluate("document.querySelectorAll('#table img, .name *').length"), 0);
        QCOMPARE(phone().evaluate("document.documentElement.scrollWidth"), 360);
        QCOMPARE(host.task(), "Playing with " + guestName + u'.');
    }

    void keysAloneWillDo()
    {
        HostingWindow host(twoPeople("15x15:5"));
        QVERIFY(phone().open(host.address()) && phone().shows("Your name"));
        for (const char* key : {"Tab", "Enter"})
            phone().press(key);
        QVERIFY(phone().showsMarks("") && host.play(phone(), "h8"));
        QCOMPARE(phone().evaluate("spoken.textContent"), "Black played h8. Your turn");
        for (const char* key : {"Tab", "ArrowUp", "ArrowRight", "Enter"})
            phone().press(key);
        QVERIFY(phone().showsMarks("h8 X, i9 O"));
        QCOMPARE(phone().evaluate("document.activeElement.ariaLabel"), "i9, White, last move");
    }

    void nineteenByNineteenIsAimedThenConfirmed()
    {
        HostingWindow host(twoPeople("19x19:5"));
        QVERIFY(seat(host));
        QVERIFY(host.play(phone(), "j10") && phone().tap("s19") && phone().shows("Play s19"));
        QVERIFY(phone().tap("Aim down") && phone().tap("Aim left") && phone().showsMarks("j10 X"));
        QVERIFY(phone().tap("Play r18") && phone().showsMarks("j10 X, r18 O"));
        for (const QSize size : {QSize(360, 640), {412, 915}, {640, 360}, {915, 412}}) {
            phone().resize(size);
            QVERIFY(phone().waitFor(QString("innerWidth === %1").arg(size.width())));
            for (const char* part : {"#board", "#play", "#more", "#headline"})
                QVERIFY2(QRectF({}, size).contains(phone().placeOf(part)), part);
            QVERIFY(phone().placeOf("#cells button").width() >= 16);
        }
    }

    void itHasTheWindowsColours()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host));
        for (const auto& [scheme, theme] :
             {std::pair{"light", Theme::light()}, {"dark", Theme::dark()}}) {
            const QJsonObject feature{{"name", "prefers-color-scheme"}, {"value", scheme}};
            phone().call("Emulation.setEmulatedMedia", {{"features", QJsonArray{feature}}});
            const QMap<QString, QColor> colours{
                {"window", theme.window}, {"text", theme.text}, {"muted", theme.mutedText},
                {"x", theme.x},           {"o", theme.o},       {"accent", theme.accent},
                {"band", theme.band}};
            for (const auto& [name, colour] : colours.asKeyValueRange())
                QCOMPARE(phone()
                             .evaluate("getComputedStyle(table).getPropertyValue('--" + name + "')")
                             .toString(),
                         colour.name());
        }
    }

    void itIsSmallLoadsNothingElseAndSpeaksEachLanguage()
    {
        HostingWindow host(twoPeople());
        const QString forSpectators = host.spectatorAddress();
        QVERIFY(seat(host));
        int size = 0;
        for (const auto& [address, bytes] : phone().fetched.asKeyValueRange()) {
            QVERIFY2(address.startsWith(host.address()), qPrintable(address));
            size += bytes;
        }
        qInfo("The page takes %d bytes, headers included.", size);
        QVERIFY(size > 10'000 && size < 100'000);

        QSet<QString> headlines;
        for (const Language::Choice& choice : Language::choices) {
            const QString tag = QString(choice.code).replace(u'_', u'-');
            Phone watcher(chromium(), "sw," + tag);
            QVERIFY(watcher.open(forSpectators) && watcher.shows("Ada"));
            QCOMPARE(watcher.evaluate("document.documentElement.lang"), tag);
            QCOMPARE(watcher.evaluate("document.querySelectorAll('[data-word]:empty').length"), 0);
            headlines << watcher.evaluate("headline.textContent").toString();
        }
        QCOMPARE(headlines.size(), 6);
        QVERIFY(host.task().startsWith("Playing with Bo."));
    }
};

NOUGHTS_TEST(PhonePageTest)
#include "PhonePageTest.moc"
