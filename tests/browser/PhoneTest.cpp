#include "app/wording/Language.h"
#include "tests/browser/HostingWindow.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QStandardPaths>

using namespace noughts;
using namespace noughts::test;

namespace {

#ifdef NOUGHTS_HAS_QR_CODES
constexpr bool hasQrCodes = true;
#else
constexpr bool hasQrCodes = false;
#endif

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

class PhoneTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (Chromium::program().isEmpty() || QStandardPaths::findExecutable("zbarimg").isEmpty())
            QSKIP("It needs chromium and zbarimg.");
        m_sandbox.emplace();
        m_chromium.emplace();
    }
    void init()
    {
        m_sandbox.emplace();
        m_phone.emplace(*m_chromium);
    }
    void cleanup()
    {
        const QStringList faults = m_phone->faults;
        m_phone.reset();
        QCOMPARE(faults, QStringList());
    }

    void theQrCodeInAScreenshotIsTheAddress()
    {
        if (!hasQrCodes)
            QSKIP("This build has no ZXing.");
        HostingWindow host(twoPeople());
        for (const char* look : {"Light", "Dark"}) {
            host.choose(look);
            for (const QSize size : {QSize(868, 720), QSize(360, 520)}) {
                host.window().resize(size);
                QCoreApplication::processEvents();
                QCOMPARE(scanned(host.window().grab().toImage()), host.label("address"));
            }
        }
        const QString forSpectators = host.spectatorAddress();
        host.pushTask("Let Others Watch…");
        QCOMPARE(scanned(host.window().grab().toImage()), forSpectators);
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
        host.pushTask("Let Others Watch…");
        QCOMPARE(scanned(host.poster()->grab().toImage()), forSpectators);
    }

    void theTerminalPrintsTheAddressAndItsCode()
    {
        if (!hasQrCodes)
            QSKIP("This build has no ZXing.");
        QProcess host;
        host.start(programPath("noughts-cli"),
                   {"play", "3x3", "--x", "remote", "--o", "easy", "--listen", "127.0.0.1:0"});
        QString out;
        QVERIFY(eventually([&] {
            while (host.canReadLine())
                out += QString::fromUtf8(host.readLine());
            return out.contains("Waiting");
        }));
        const QStringList lines = out.split(u'\n');
        QCOMPARE(lines[1], QString(lines[0]).replace("Invitation: ws", "Browser: http"));
        const QString address = lines[1].section(u' ', 1);

        QImage screen(static_cast<int>(lines[3].size()), 2 * static_cast<int>(lines.size()),
                      QImage::Format_RGB32);
        screen.fill(Qt::black);
        for (int y = 6; y < screen.height(); ++y) {
            for (int x = 0; x < std::min<qsizetype>(screen.width(), lines[y / 2].size()); ++x) {
                if (QString(y % 2 == 0 ? "█▀" : "█▄").contains(lines[y / 2][x]))
                    screen.setPixelColor(x, y, Qt::white);
            }
        }
        QCOMPARE(scanned(screen.scaled(screen.size() * 6)), address);

        QVERIFY(phone().join(address, "Bo") && phone().shows("Your turn") && phone().tap("a1"));
        QVERIFY(phone().showsMarks("a1 X, b2 O") && phone().tap("Resign") && phone().tap("Resign"));
        QVERIFY(phone().shows("The host has left."));
        QVERIFY(eventually([&] { return host.state() == QProcess::NotRunning; }));
        QCOMPARE(host.exitCode(), 0);
    }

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
                 "Bo You 1 Draws 1 Ada 0");

        QVERIFY(phone().tap("Leave") && phone().tap("Leave") && phone().shows("You have left."));
        QVERIFY(host.offers("Back to Game"));
        QCOMPARE(host.stored("result"), (QStringList{"o", "draw"}));
    }

    void aSwap2MatchWithACutAndAReloadAtEveryPly()
    {
        HostingWindow host(twoPeople("15x15:5") << "--opening" << "swap2");
        const auto trouble = [&] { return disturb(host, phone()); };
        QVERIFY(phone().join(host.address(), "Bo") && host.play(phone(), "h8 a1 i8", trouble));
        QVERIFY(trouble() && phone().shows("Choose a side") && phone().tap("Add Two Marks"));
        QVERIFY(phone().shows("Place two more marks") && host.play(phone(), "a3 j8", trouble));
        QVERIFY(host.offers("Take O"));
        host.pushTask("Take O");
        QVERIFY(phone().shows("The players have swapped sides. X: You. O: Ada."));
        QVERIFY(host.play(phone(), "a5 k8 a7 l8", trouble) && phone().shows("You win!"));
        QCOMPARE(host.score(), "0 1 0");
    }

    void aRenjuMatchOnAClockWithACutAndAReloadAtEveryPly()
    {
        HostingWindow host(twoPeople("15x15:5:renju") << "--clock" << "30+3");
        QVERIFY(phone().join(host.address(), "Bo") && phone().tap("Resign") &&
                phone().tap("Resign"));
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

        QVERIFY(phone().tap("Pass") && phone().tap("Pass") &&
                eventually([&] { return host.board().followsPass(); }));
        QVERIFY(host.play(phone(), "a2 o1 a4", trouble) && phone().shows("Ada wins"));
        QCOMPARE(host.score(), "2 0 0");
    }

    void theTenOffersOfTaraguchi()
    {
        HostingWindow host(twoPeople("15x15:5:renju") << "--opening" << "taraguchi10");
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
        QVERIFY(host.play(phone(), "h8") && phone().tap("a1"));
        QVERIFY(phone().shows("a1 is too far from the centre") && host.play(phone(), "h9 i10 g10"));
        host.pushTask("Offer Ten Moves");
        host.click("a1 a2 a3 a4 a5 a6 a7 a8 a9 a10");
        QVERIFY(phone().shows("Pick the one of the ten"));
        QCOMPARE(phone().nameOf("a7") + "; " + phone().nameOf("b7"),
                 "a7, empty, on offer; b7, empty, not available");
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
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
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

    void aSecondPhoneIsRefusedTheSeatButMayWatch()
    {
        HostingWindow host(twoPeople());
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
        Phone second(*m_chromium);
        QVERIFY(second.join(host.address(), "Cy") && second.shows("The seat is taken"));
        QVERIFY(second.tap("Watch Instead") && second.shows("Ada to move"));
        QVERIFY(host.play(phone(), "b2") && second.shows("Bo to move") && second.tap("a1"));
        QCOMPARE(host.task(), "Playing with Bo.\n1 watching.");
        QVERIFY(host.play(phone(), "c3") && second.showsMarks("b2 X, c3 O"));
        QCOMPARE(second.evaluate("controls.innerText"), "");
        QVERIFY(phone().tap("Undo") && host.offers("Decline") && second.shows("Bo asks"));
        host.pushTask("Decline");
        QVERIFY(second.shows("Ada said no."));

        const QString absence = "The connection to Bo is lost.";
        QVERIFY(phone().open("about:blank") && second.shows(absence));
        QVERIFY(phone().open(host.address()));
        QVERIFY(eventually([&] {
            return !second.evaluate("document.body.innerText").toString().contains(absence);
        }));
    }

    void theHostCanGiveTheSeatToABrowserThatHasForgottenIt()
    {
        HostingWindow host(twoPeople());
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
        QVERIFY(host.play(phone(), "b2 a1 c3"));
        m_phone.emplace(*m_chromium);
        QVERIFY(host.offers("Invite Again…"));
        QVERIFY(phone().join(host.address(), "Bo") && phone().shows("The seat is taken"));
        host.pushTask("Invite Again…");
        QVERIFY(phone().reload() && host.play(phone(), "c1"));
        QVERIFY(eventually([&] { return !host.poster(); }));
        Phone second(*m_chromium);
        QVERIFY(second.join(host.address(), "Cy") && second.shows("The seat is taken"));
    }

    void aNewTabTakesOverAndTheOldOneWaits()
    {
        HostingWindow host(twoPeople());
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
        Phone tab(*m_chromium, phone());
        QVERIFY(tab.open(host.address().toUpper() + "/?from=camera") && tab.showsMarks(""));
        QVERIFY(phone().shows("open in another tab") && host.play(tab, "b2 a1"));
        QVERIFY(phone().tap("Play Here") && tab.shows("open in another tab"));
        QVERIFY(host.play(phone(), "c3 c1"));
    }

    void aPageFromAnotherOriginIsRefusedEvenWithTheCode()
    {
        HostingWindow host(twoPeople());
        QTcpServer stranger;
        stranger.setProxy(QNetworkProxy::NoProxy);
        QVERIFY(stranger.listen(QHostAddress::LocalHost));
        connect(&stranger, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = stranger.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket] {
                socket->write("HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<p>Stranger");
                socket->disconnectFromHost();
            });
        });
        const QString knock = QString(R"(new Promise((resolve) => {
            const socket = new WebSocket("%1");
            socket.onopen = socket.onerror = (event) => resolve(event.type); }))")
                                  .arg(host.address().replace("http", "ws"));
        QVERIFY(phone().open(QString("http://127.0.0.1:%1/").arg(stranger.serverPort())));
        QCOMPARE(phone().evaluate(knock), "error");
        QVERIFY(phone().open(host.address()));
        QCOMPARE(phone().evaluate(knock), "open");
    }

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
        QCOMPARE(phone().evaluate("spoken.textContent"), "X played h8. Your turn");
        for (const char* key : {"Tab", "ArrowUp", "ArrowRight", "Enter"})
            phone().press(key);
        QVERIFY(phone().showsMarks("h8 X, i9 O"));
        QCOMPARE(phone().evaluate("document.activeElement.ariaLabel"), "i9, O, last move");
    }

    void nineteenByNineteenIsAimedThenConfirmed()
    {
        HostingWindow host(twoPeople("19x19:5"));
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
        QVERIFY(host.play(phone(), "j10") && phone().tap("s19") && phone().shows("Play s19"));
        QVERIFY(phone().tap("Aim down") && phone().tap("Aim left") && phone().showsMarks("j10 X"));
        QVERIFY(phone().tap("r18") && phone().showsMarks("j10 X, r18 O"));
        for (const QSize size : {QSize(360, 640), {412, 915}, {640, 360}, {915, 412}}) {
            phone().resize(size);
            QVERIFY(phone().waitFor(QString("innerWidth === %1").arg(size.width())));
            for (const char* part : {"#board", "#play", "#leave", "#headline"})
                QVERIFY2(QRectF({}, size).contains(phone().placeOf(part)), part);
            QVERIFY(phone().placeOf("#cells button").width() >= 16);
        }
    }

    void itIsSmallLoadsNothingElseAndSpeaksEachLanguage()
    {
        HostingWindow host(twoPeople());
        const QString forSpectators = host.spectatorAddress();
        QVERIFY(phone().join(host.address(), "Bo") && phone().showsMarks(""));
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
            Phone watcher(*m_chromium, "sw," + tag);
            QVERIFY(watcher.open(forSpectators) && watcher.shows("Ada"));
            QCOMPARE(watcher.evaluate("document.documentElement.lang"), tag);
            QCOMPARE(watcher.evaluate("document.querySelectorAll('[data-word]:empty').length"), 0);
            headlines << watcher.evaluate("headline.textContent").toString();
        }
        QCOMPARE(headlines.size(), 6);
        QVERIFY(host.task().startsWith("Playing with Bo."));
    }

private:
    Phone& phone() { return *m_phone; }

    QString scanned(const QImage& picture) const
    {
        const QString file = m_sandbox->path("screen.png");
        picture.save(file);
        QProcess reader;
        reader.start("zbarimg", {"--quiet", "--raw", "--nodbus", file});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput()).trimmed();
    }

    std::optional<Sandbox> m_sandbox;
    std::optional<Chromium> m_chromium;
    std::optional<Phone> m_phone;
};

NOUGHTS_TEST(PhoneTest)
#include "PhoneTest.moc"
