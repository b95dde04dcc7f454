// Runs under Xvfb and a session bus of its own, and listens as a screen reader does.

// clang-format off
#include <atspi/atspi.h> // Before Qt, whose `signals` macro it would meet.
// clang-format on

#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>

using namespace noughts::test;

class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeRoundIsHeard()
    {
        const Sandbox sandbox;
        qputenv("QT_QPA_PLATFORM", "xcb");
        qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        QCOMPARE(atspi_init(), 0);
        AtspiEventListener* listener = atspi_event_listener_new(hear, &m_heard, nullptr);
        QVERIFY(atspi_event_listener_register(listener, "object:property-change:accessible-name",
                                              nullptr));

        QProcess game;
        game.start(programPath("noughts"), {"3x3", "--o", "easy"});
        QCOMPARE(QProcess::execute("xdotool", {"search", "--sync", "--onlyvisible", "--name",
                                               "^Noughts$", "windowfocus", "--sync"}),
                 0);
        // The bridge to the bus comes up a little after the window: play and undo until it is
        // heard.
        for (int tries = 0; tries < 60 && !hasHeard("^a1, X"); ++tries) {
            press({"ctrl+n", "Left", "Left", "Down", "Down", "space"});
            QTest::qWait(500);
        }
        QTRY_VERIFY(hasHeard("^b2, O") && hasHeard("O played b2. Your turn"));
        press({"Up", "Up", "Right", "Right", "Return"});
        QTRY_VERIFY(hasHeard("^c3, X") && hasHeard("^(a3|c1), O"));
        const bool isTopLeftTaken = hasHeard("^a3, O");
        press({isTopLeftTaken ? "3" : "7"});
        QTRY_VERIFY(hasHeard("O played (a2|b1|b3|c2). Your turn"));
        press(isTopLeftTaken ? QStringList{"2", "6"} : QStringList{"4", "8"});
        QTRY_VERIFY(hasHeard("You win!"));
        press({"ctrl+q"});
        QVERIFY(game.waitForFinished());
    }

private:
    static void hear(AtspiEvent* event, void* heard)
    {
        atspi_accessible_clear_cache(event->source);
        gchar* name = atspi_accessible_get_name(event->source, nullptr);
        static_cast<QStringList*>(heard)->append(QString::fromUtf8(name));
        g_free(name);
        g_boxed_free(ATSPI_TYPE_EVENT, event);
    }

    static void press(const QStringList& keys)
    {
        QProcess::execute("xdotool", QStringList{"key"} + keys);
    }
    bool hasHeard(const char* pattern) const
    {
        return !m_heard.filter(QRegularExpression(pattern)).isEmpty();
    }

    QStringList m_heard;
};

NOUGHTS_TEST(ScreenReaderTest)
#include "ScreenReaderTest.moc"
