// Runs under Xvfb and a session bus of its own, and reads what Orca says from its log.

#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>

using namespace noughts::test;

class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundItsResultAndAWarningAreHeard()
    {
#ifdef QT_NO_ACCESSIBILITY_ATSPI_BRIDGE
        QSKIP("This Qt was built without its bridge to screen readers.");
#endif
        const Sandbox sandbox;
        qputenv("HOME", QFile::encodeName(sandbox.path({})));
        qputenv("QT_QPA_PLATFORM", "xcb");
        qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        // Only the log is read. A real synthesizer would hang Orca where there is no sound device.
        qputenv("SPEECHD_CMD", "/bin/false");
        // Orca buffers a log that is a file, but writes a terminal a line at a time.
        m_orca.start("script", {"--quiet", "--command", "orca --debug-file /dev/tty", "/dev/null"});
        const auto stopping = qScopeGuard([this] {
            m_orca.terminate();
            m_orca.waitForFinished();
        });
        QVERIFY(hears("Screen reader on"));

        QProcess game;
        QVERIFY(opens(game, "3x3"));
        QVERIFY(hears("table with 3 rows"));
        m_said.clear();
        press({"Left", "Down"});
        QVERIFY(hears("a1, empty"));
        press({"space"});
        QVERIFY(hears("O played b2. Your turn"));
        press({"9"});
        QVERIFY(hears("O played (a3|c1). Your turn"));
        const bool isTopLeftTaken = m_said.last().contains("a3");
        press({isTopLeftTaken ? "3" : "7"});
        QVERIFY(hears("O played (a2|b1|b3|c2). Your turn"));
        press(isTopLeftTaken ? QStringList{"2", "6"} : QStringList{"4", "8"});
        QVERIFY(hears("You win!"));

        press({"ctrl+v"});
        QVERIFY(hears("There is no game in it"));
        QVERIFY(QDir(sandbox.path("data/noughts")).removeRecursively());
        press({"ctrl+n"});
        QVERIFY(hears("stored games was deleted"));

        // Had the focus left the board, Orca would have named where it went.
        press({"Home", "End"});
        QVERIFY(hears("c[123], empty"));
        QCOMPARE(m_said.filter(QRegularExpression("Moves|Move \\d|Starting|list|button")),
                 QStringList());

        // The menu is no way there: Qt's bridge delays keys, and a late Alt closes it again.
        QVERIFY(quits(game) && opens(game, "ultimate"));
        QVERIFY(hears("table with 9 rows"));
        press({"Left"});
        QVERIFY(hears("d5, empty, centre board, leads to the .*left board"));
        press({"space"});
        QVERIFY(hears(R"(O played [a-c][4-6]\. X must play in the .* board\. Your turn)"));

        QVERIFY(quits(game) && opens(game, "gravity"));
        QVERIFY(hears("table with 6 rows"));
        press({"Left"});
        QVERIFY(hears("c6, empty, a disc falls to c1"));
        press({"Return"});
        QVERIFY(hears(R"(O played [a-g][12]\. Your turn)"));
        QVERIFY(quits(game));
    }

private:
    static bool opens(QProcess& game, const QString& rules)
    {
        game.start(programPath("noughts"), {rules, "--o", "easy", "--seed", "1"});
        // The window is found as a dock finds it: by the class in its desktop entry.
        const QSettings entry(SOURCE_DIR "/packaging/org.noughts.Noughts.desktop",
                              QSettings::IniFormat);
        const QString windowClass = entry.value("Desktop Entry/StartupWMClass").toString();
        return !windowClass.isEmpty() &&
               QProcess::execute("timeout",
                                 {"60", "xdotool", "search", "--sync", "--onlyvisible", "--class",
                                  "^" + windowClass + "$", "windowfocus", "--sync"}) == 0;
    }

    static bool quits(QProcess& game)
    {
        press({"ctrl+q"});
        return game.waitForFinished();
    }

    static void press(const QStringList& keys)
    {
        QProcess::execute("xdotool", QStringList{"key"} + keys);
    }

    /// Reads on until Orca says it.
    bool hears(const char* pattern)
    {
        static const QRegularExpression speech(R"(SPEECH OUTPUT: '(.*?)'\s*(\{|voice|$))");
        const QDeadlineTimer deadline(std::chrono::seconds(30));
        while (!deadline.hasExpired() &&
               (m_orca.canReadLine() || m_orca.state() != QProcess::NotRunning)) {
            if (!m_orca.canReadLine()) {
                m_orca.waitForReadyRead(200);
            } else if (const auto said =
                           speech.match(QString::fromUtf8(m_orca.readLine()).trimmed());
                       said.hasMatch()) {
                m_said << said.captured(1);
                if (m_said.last().contains(QRegularExpression(pattern)))
                    return true;
            }
        }
        qWarning("Orca said only: %s", qPrintable(m_said.join(" | ")));
        return false;
    }

    QProcess m_orca;
    QStringList m_said;
};

NOUGHTS_TEST(ScreenReaderTest)
#include "ScreenReaderTest.moc"
