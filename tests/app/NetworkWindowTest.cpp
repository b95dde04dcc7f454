#include "tests/support/MatchEnds.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>

using namespace noughts;
using namespace noughts::test;

namespace {

void answer(WindowDriver& app, const QString& menuItem, const QString& text)
{
    app.choose(menuItem);
    auto* dialog = app.window().findChildren<QDialog*>().last();
    dialog->findChild<QComboBox*>()->setCurrentText(text);
    QTest::keyClick(dialog, Qt::Key_Return);
}

} // namespace

class NetworkWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void theWindowHostsAndTheCoachIsOff()
    {
        End guest(*m_sandbox, "guest");
        {
            WindowDriver app;
            answer(app, "Host a Game", "127.0.0.1");
            app.pushTask("Copy Invitation");
            guest.begin<Guest>({Level::Easy}, brisk,
                               Invitation::parse(QGuiApplication::clipboard()->text()));
            QVERIFY(eventually([&] { return app.session().isShared(); }));
            QVERIFY(!app.item("Hint")->isEnabled());
            app.click("a1");
            QVERIFY(eventually([&] { return app.position() == "3x3:3 a1 b2"; }));
        }
        WindowDriver restarted;
        QVERIFY(eventually(
            [&] { return restarted.window().networkPanel().text() == "Playing with Easy."; }));
        restarted.pushTask("Resign");
        QCOMPARE(restarted.score(), "0 1 0");
        restarted.pushTask("Leave");
        QVERIFY(eventually([&] { return guest.ending == "" && !restarted.session().isShared(); }));
        QVERIFY(restarted.item("Medium")->isChecked());
    }

    void theWindowJoins()
    {
        End host(*m_sandbox, "host");
        host.begin<Host>({Level::Easy}, brisk, Invitation{"127.0.0.1"}, Game(), Mark::X);
        WindowDriver app;
        answer(app, "Join a Game", host.match->invitation().text());
        QVERIFY(eventually([&] { return app.position() == "3x3:3 b2"; }));
        app.click("a1");
        QVERIFY(eventually([&] { return host.session.board().ply() == 3; }));
    }

    void thereIsOneMatchAtATime()
    {
        WindowDriver app;
        answer(app, "Host a Game", "127.0.0.1");
        QVERIFY(!app.item("Host a Game")->isEnabled() && !app.item("Join a Game")->isEnabled());
        app.pushTask("Cancel");
        QVERIFY(eventually([&] { return app.item("Host a Game")->isEnabled(); }));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(NetworkWindowTest)
#include "NetworkWindowTest.moc"
