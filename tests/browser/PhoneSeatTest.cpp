#include "tests/browser/HostingWindow.h"
#include "tests/browser/PhoneFixture.h"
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

bool canScan()
{
    return hasQrCodes && !QStandardPaths::findExecutable("zbarimg").isEmpty();
}

} // namespace

/// How a phone is invited, and who gets the seat.
class PhoneSeatTest : public PhoneFixture {
    Q_OBJECT

private slots:
    void theQrCodeInAScreenshotIsTheAddress()
    {
        if (!canScan())
            QSKIP("It needs zbarimg, and a build with ZXing.");
        HostingWindow host(twoPeople());
        for (const char* look : {"Light", "Dark"}) {
            host.prefer(look);
            for (const QSize size : {QSize(868, 720), QSize(360, 520)}) {
                host.window().resize(size);
                QCoreApplication::processEvents();
                QCOMPARE(scanned(host.window().grab().toImage()), host.label("address"));
            }
        }
        const QString forSpectators = host.spectatorAddress();
        host.pushTask("Let Others Watch…");
        QCOMPARE(scanned(host.window().grab().toImage()), forSpectators);
        QVERIFY(seat(host));
        host.pushTask("Let Others Watch…");
        QCOMPARE(scanned(host.poster()->grab().toImage()), forSpectators);
    }

    void theTerminalPrintsTheAddressAndItsCode()
    {
        if (!canScan())
            QSKIP("It needs zbarimg, and a build with ZXing.");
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
        QVERIFY(phone().showsMarks("a1 X, b2 O") && phone().confirm("Resign"));
        QVERIFY(phone().shows("The host has left."));
        QVERIFY(eventually([&] { return host.state() == QProcess::NotRunning; }));
        QCOMPARE(host.exitCode(), 0);
    }

    void aSecondPhoneIsRefusedTheSeatButMayWatch()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host));
        Phone second(chromium());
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
        QVERIFY(seat(host));
        QVERIFY(host.play(phone(), "b2 a1 c3"));
        replacePhone();
        QVERIFY(host.offers("Invite Again…"));
        QVERIFY(phone().join(host.address(), "Bo") && phone().shows("The seat is taken"));
        host.pushTask("Invite Again…");
        QVERIFY(phone().reload() && host.play(phone(), "c1"));
        QVERIFY(eventually([&] { return !host.poster(); }));
        Phone second(chromium());
        QVERIFY(second.join(host.address(), "Cy") && second.shows("The seat is taken"));
    }

    void aNewTabTakesOverAndTheOldOneWaits()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host));
        Phone tab(chromium(), phone());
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

private:
    QString scanned(const QImage& picture) const
    {
        const QString file = sandbox().path("screen.png");
        picture.save(file);
        QProcess reader;
        reader.start("zbarimg", {"--quiet", "--raw", "--nodbus", file});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput()).trimmed();
    }
};

NOUGHTS_TEST(PhoneSeatTest)
#include "PhoneSeatTest.moc"
