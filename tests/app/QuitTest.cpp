#include "engine/records/Sgf.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QFileDialog>

using namespace noughts;
using namespace noughts::test;

/// Closing the window while the store cannot be written.
class QuitTest : public QObject {
    Q_OBJECT

    static Launch impatientLaunch()
    {
        Launch launch = launchOf(twoPeople());
        launch.store = std::make_shared<Store>(Store::usualPath(), std::chrono::milliseconds(0));
        return launch;
    }

    static QString question()
    {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        return box ? box->text() : QString();
    }

    static void saveAs(WindowDriver& app, const QString& path)
    {
        app.pushTask("Save to a File…");
        auto* dialog = app.window().findChild<QFileDialog*>();
        emit dialog->fileSelected(path);
        dialog->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void whatIsUnsavedCanGoToAFile()
    {
        WindowDriver app(impatientLaunch());
        const Database locker(Store::usualPath());
        locker.run("BEGIN IMMEDIATE");
        app.click("a1 a2 b1 b2 c1");
        app.choose("New Round");
        app.choose("New Study");
        app.click("c3");
        app.settle();
        QVERIFY(app.label("detail").endsWith("Not saved yet"));

        QVERIFY(!app.window().close());
        QVERIFY2(question().contains("1 round") && question().contains("1 stud") &&
                     question().contains("locked"),
                 qPrintable(question()));
        saveAs(app, m_sandbox->path("no folder/kept.sgf"));
        QTRY_VERIFY(question().contains("kept.sgf"));
        saveAs(app, m_sandbox->path("kept.sgf"));
        QTRY_VERIFY(!app.window().isVisible());
        QStringList games;
        const std::string text = readFile(m_sandbox->path("kept.sgf")).toStdString();
        for (const ListedGame& game : listSgf(text))
            games << textOf(game.read().record.game.board());
        QCOMPARE(games, (QStringList{"3x3:3 a1 a2 b1 b2 c1", "3x3:3 c3"}));
    }

    void cancelKeepsTheWindowAndTheWork()
    {
        WindowDriver app(impatientLaunch());
        const Database locker(Store::usualPath());
        locker.run("BEGIN IMMEDIATE");
        app.choose("New Study");
        app.click("c3");
        app.choose("Quit");
        app.pushTask("Cancel");
        QVERIFY(app.window().isVisible());
        locker.run("COMMIT");
        QVERIFY(eventually([&] { return app.label("detail").endsWith("Kept in History"); }));
        QVERIFY(app.window().close());
    }

    void theQuestionGoesOnceAllIsSaved()
    {
        WindowDriver app(impatientLaunch());
        const Database locker(Store::usualPath());
        locker.run("BEGIN IMMEDIATE");
        app.click("b2");
        QVERIFY(!app.window().close());
        locker.run("COMMIT");
        QVERIFY(eventually([&] { return !app.window().isVisible(); }));
        QCOMPARE(app.stored("game"), QStringList{"3x3:3 b2"});
    }

    void itAsksOnlyWhereSomethingWouldBeLost()
    {
        WindowDriver app(impatientLaunch());
        app.click("b2");
        app.settle();
        const Database locker(Store::usualPath());
        locker.run("BEGIN IMMEDIATE");
        app.choose("New Round");
        QVERIFY(app.window().close());

        app.window().show();
        app.choose("As X > Rename");
        app.answer({"Ada"});
        QVERIFY(!app.window().close());
        QVERIFY(!app.button("Save to a File…"));
        app.pushTask("Quit Anyway");
        QTRY_VERIFY(!app.window().isVisible());
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(QuitTest)
#include "QuitTest.moc"
