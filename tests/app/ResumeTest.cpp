#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QScreen>

using namespace noughts;
using namespace noughts::test;

/// What a window takes up from the store and the settings, and how it fares without them.
class ResumeTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox.emplace();
        keepSides();
    }

    void aRestartFindsEverythingAsItWas()
    {
        {
            WindowDriver app(twoPeople());
            app.click("a1 a2 b1 b2 c1");
            app.choose("New Round");
            app.click("a1 a2 b1 b2 c1");
            app.choose("Undo");
        }
        for (int restart = 0; restart < 2; ++restart) {
            WindowDriver app;
            app.choose("Redo");
            QCOMPARE(app.position(), "3x3:3 a1 a2 b1 b2 c1");
            QCOMPARE(app.score(), "2 0 0");
            QVERIFY(app.item("Two Players")->isChecked());
        }
    }

    void aComputerOnTurnMovesAfterARestart()
    {
        WindowDriver({"19x19", "--o", "best", "--time", "3600000"}).click("j10");
        WindowDriver app({"--time", "0"});
        QTRY_COMPARE(app.board().ply(), 2);
    }

    void aSecondWindowPlaysARoundOfItsOwn()
    {
        WindowDriver first(twoPeople("4x4 b2"));
        QCOMPARE(WindowDriver().position(), "4x4:4");
    }

    void whatRelease01StoredOpensWhole()
    {
        const QString folder = SOURCE_DIR "/tests/data/release-0.1/";
        writeFile(Store::usualPath(), readFile(folder + "noughts.sqlite"));
        writeFile(m_sandbox->path("config/noughts/noughts.conf"),
                  readFile(folder + "noughts.conf"));
        WindowDriver app;
        QCOMPARE(app.window().page().storeWarning().message(), "");
        QCOMPARE(app.position(), "9x9:5 e5 d4 f6 c3");
        app.choose("Redo");
        QCOMPARE(app.position(), "9x9:5 e5 d4 f6 c3 c5 e4");
        QVERIFY(!app.label("detail").contains("Practice"));
        app.choose("New Game > Tic-tac-toe");
        QCOMPARE(app.names(), "You, Easy");
        QCOMPARE(app.score(), "0 2 0");
        QCOMPARE(app.openHistory().model()->rowCount(), 15);
    }

    void theWindowIsPlayableWhileTheStoreIsStuck()
    {
        WindowDriver(twoPeople("4x4")).click("b2");
        std::optional<Database> locker(Store::usualPath());
        locker->run("PRAGMA locking_mode = EXCLUSIVE");
        locker->run("BEGIN EXCLUSIVE");
        // A window that waited for this store would not get to the end of the test.
        Launch launch = launchOf({});
        launch.store = std::make_shared<Store>(Store::usualPath(), std::chrono::hours(1));
        Desktop desktop(launch);
        desktop.window().show();
        desktop.window().board().view().chooseDigit(5);
        desktop.window().commands().history->trigger();
        desktop.window().findChild<QLineEdit*>("filter")->setText("you");
        QCoreApplication::processEvents();
        QCOMPARE(textOf(desktop.window().board().model().board()).left(8), "3x3:3 b2");

        locker.reset();
        desktop.store().flush();
        QCOMPARE(desktop.window().board().model().board().rules(), Rules());
        QCOMPARE(openStore(Store::usualPath())->value("SELECT count(*) FROM rounds"), 2);
    }

    void aDeletedStoreGetsTheRoundInPlay()
    {
        SKIP_ON_WINDOWS("An open file cannot be deleted on Windows.");
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("New Round");
        app.click("a1 a2 b1 b2");
        app.settle();
        QVERIFY(QFileInfo(Store::usualPath()).dir().removeRecursively());
        app.click("c1");
        QCOMPARE(app.stored("result"), QStringList{"x"});
        QCOMPARE(app.score(), "1 0 0");
        QVERIFY(app.window().page().storeWarning().isVisible());
    }

    void aWindowInAnotherLanguageGoesOnWithoutTheStore()
    {
        writeFile(m_sandbox->path("data"), "A file where the folder should be.");
        const Launch launch = [] {
            WindowDriver app(twoPeople());
            app.click("a1 a2 b1 b2 c1");
            app.choose("New Round");
            app.click("b2");
            return app.handOver();
        }();
        WindowDriver rebuilt(launch);
        QCOMPARE(rebuilt.position(), "3x3:3 b2");
        QCOMPARE(rebuilt.score(), "1 0 0");
        QVERIFY(rebuilt.window().page().storeWarning().isVisible());
    }

    void onlyAGeometryThatFitsIsObeyed()
    {
        const auto sizeAfter = [](const QRect& stored) {
            QWidget model;
            model.setGeometry(stored);
            Settings().setValue("window/geometry", model.saveGeometry());
            return Desktop(launchOf({})).window().size();
        };
        QCOMPARE(sizeAfter({20, 40, 610, 520}), QSize(610, 520));
        const QSize screen = QGuiApplication::primaryScreen()->size();
        for (const QRect& absurd : {QRect(0, 0, 30'000, 30'000), QRect(0, 0, 600, 9'000'000)}) {
            const QSize size = sizeAfter(absurd);
            QCOMPARE(size.boundedTo(screen), size);
        }
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(ResumeTest)
#include "ResumeTest.moc"
