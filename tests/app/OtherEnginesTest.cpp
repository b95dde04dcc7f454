#include "app/session/Engines.h"
#include "tests/support/ScriptedEngine.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QUuid>

using namespace noughts;
using namespace noughts::test;

/// Gomocup programs in the window.
class OtherEnginesTest : public QObject {
    Q_OBJECT

    static QStringList against(const QString& engine)
    {
        return {"15x15", "--x", "human", "--o", "engine:" + engine};
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aFailurePausesTheRoundAndPlayOnStartsItAgain()
    {
        WindowDriver app(against(scriptedEngine(*m_sandbox, {"MOVE fail-once", "MOVE say 0,0"})));
        app.click("h8");
        QTRY_VERIFY(app.task().contains("pbrain-Script" PROGRAM_SUFFIX " has crashed"));
        QCOMPARE(app.names() + ' ' + app.score(), "You, Script 0 0 0");
        app.pushTask("Play On");
        QTRY_COMPARE(app.position(), "15x15:5 h8 a15");
        app.click("h9");
        QTRY_VERIFY(app.task().contains("not a legal move"));
        QCOMPARE(app.stored("game result"), QStringList{"15x15:5 h8 a15 h9 open"});
    }

    void aRefusalNamesTheGameAsTheWindowDoes()
    {
        WindowDriver app({"9x9:3:ultimate:majority", "--x", "human", "--o",
                          "engine:" + scriptedEngine(*m_sandbox, {"MOVE say 0,0"})});
        app.click("e5");
        QTRY_VERIFY(app.task().contains("cannot play Ultimate, by majority."));
    }

    void anEngineCanTakeOverAfterTaraguchiButNotDuringIt()
    {
        const QString engine = scriptedEngine(*m_sandbox, {"MOVE say 0,0"});
        WindowDriver app({"15x15:5:renju", "--opening", "taraguchi10", "--x", "human", "--o",
                          "engine:" + engine});
        app.click("h8");
        QTRY_VERIFY(app.task().contains("cannot play the Taraguchi-10 opening"));
        const Lineup withEngine = app.round().players;
        app.choose("Two Players");
        app.click("h9 i10 g10 k8 a1");
        app.activities().play().changePlayers(withEngine);
        app.click("b2");
        QTRY_VERIFY(app.position().endsWith("b2 a15"));
    }

    void whatAnEngineStartedEndsWithTheWindow()
    {
        QLocalServer server;
        QVERIFY(server.listen(QUuid::createUuid().toString(QUuid::Id128)));
        const QLocalSocket* child = nullptr;
        {
            WindowDriver app(against(
                scriptedEngine(*m_sandbox, {"MOVE start-child " + server.serverName().toUtf8()})));
            app.click("h8");
            QTRY_VERIFY(server.hasPendingConnections());
            child = server.nextPendingConnection();
            QCOMPARE(child->state(), QLocalSocket::ConnectedState);
        }
        QTRY_COMPARE(child->state(), QLocalSocket::UnconnectedState);
    }

    void aStoredRoundCannotNameAProgramToRun()
    {
        const QString engine = scriptedEngine(*m_sandbox, {"MOVE create ran", "MOVE say 0,0"});
        {
            const WindowDriver app(against(engine));
        }
        {
            Settings settings;
            Engines(settings).remove(engine);
        }
        WindowDriver app;
        app.click("h8");
        QTRY_VERIFY(app.task().contains("was not run"));
        QVERIFY(!QFile::exists(m_sandbox->path("ran")));
    }

    void aTimedRoundCanBePausedWhileItsEngineStarts()
    {
        WindowDriver app(against(scriptedEngine(*m_sandbox, {"INFO_rule await loaded"})) +
                         QStringList{"--clock", "5+0"});
        app.click("h8");
        app.choose("Pause");
        QCOMPARE(app.label("headline"), "Paused");
    }

    void anEngineAnalysesInThePanel()
    {
        WindowDriver app(
            against(scriptedEngine(*m_sandbox, {"MOVE say MESSAGE depth 9", "MOVE say 0,0"})));
        app.choose("Variations");
        app.choose("Engine > Script");
        app.choose("Engine Lines");
        auto* lines = app.window().findChild<QListWidget*>("engineLines");
        QTRY_VERIFY(lines->count() == 1 && lines->item(0)->text().endsWith("a15"));
        QCOMPARE(app.label("engineStatus"), "depth 9");
    }

    void anEnginesLineIsShownTheRightWayUp()
    {
        WindowDriver app(against(scriptedEngine(*m_sandbox, {"imitate rapfi"})));
        app.choose("Variations");
        app.choose("Engine > Script");
        app.choose("Engine Lines");
        QTRY_COMPARE(app.label("engineStatus"), "Eval +M7 | a15 c12");
        const auto* lines = app.window().findChild<QListWidget*>("engineLines");
        QTRY_COMPARE(lines->count(), 1);
        QCOMPARE(lines->item(0)->text(), "+M7, a15 c12");
        QCOMPARE(app.spoken("a15"), "a15, empty, +M7");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(OtherEnginesTest)
#include "OtherEnginesTest.moc"
