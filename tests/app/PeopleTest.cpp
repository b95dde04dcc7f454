#include "app/activities/ProgressTracker.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QDir>

using namespace noughts;
using namespace noughts::test;

/// A record stays with its person.
class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void losingTheSettingsOrphansNobody()
    {
        {
            WindowDriver app(twoPeople());
            app.choose("As X > New Player");
            app.answer({"Cy"});
            app.click("a1 a2 b1 b2 c1");
            app.choose("As X > Player");
        }
        QVERIFY(QDir(userFolders::settings()).removeRecursively());
        WindowDriver app;
        app.choose("As X > Cy");
        QCOMPARE(app.score(), "1 0 0");
    }

    void aNewPlayerBeginsARoundOfTheirOwn()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2");
        app.choose("As X > New Player");
        app.answer({"Cy"});
        QCOMPARE(app.names() + ' ' + app.position(), "Cy, Player 2 3x3:3");
        QVERIFY(!app.round().countsForNobody());
        app.pushTask("Back to the Last Round");
        QCOMPARE(app.names() + ' ' + app.position(), "Player 1, Player 2 3x3:3 a1 a2");
    }

    void aStoreThatOpensLateStillGivesItsPeopleAndRound()
    {
        {
            WindowDriver app(twoPeople());
            app.rename("first", "Ada");
            app.click("b2");
        }
        std::optional<Database> locker(Store::usualPath());
        locker->run("PRAGMA locking_mode = EXCLUSIVE");
        locker->run("BEGIN EXCLUSIVE");
        Launch launch = launchOf({});
        launch.store = std::make_shared<Store>(Store::usualPath(), std::chrono::minutes(1));
        WindowDriver app(launch, [&](Desktop&) { locker.reset(); });
        QCOMPARE(app.names() + ' ' + app.position(), "Ada, Player 2 3x3:3 b2");
    }

    void twoWindowsAgreeOnAName()
    {
        WindowDriver first(twoPeople());
        WindowDriver second(twoPeople());
        second.click("a1");
        first.rename("first", "Ada");
        second.click("a2");
        QCOMPARE(second.stored("x_name"), QStringList{"Ada"});
        QVERIFY(eventually([&] { return second.names() == "Ada, Player 2"; }));
    }

    void aNameTypedOverARecordIsAskedAbout_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("new") << "New Player" << "Bo, Player 2: 0 0 0, won by Ada";
        QTest::newRow("same") << "Same Player" << "Bo, Player 2: 1 0 0, won by Bo";
        QTest::newRow("neither") << "Cancel" << "Ada, Player 2: 1 0 0, won by Ada";
    }

    void aNameTypedOverARecordIsAskedAbout()
    {
        QFETCH(QString, answer);
        QFETCH(QString, outcome);
        WindowDriver app(twoPeople());
        app.rename("first", "ada");
        app.click("a1 a2 b1 b2 c1");
        app.rename("first", "Ada");
        QVERIFY(!QApplication::activeModalWidget());
        app.rename("first", "Bo");
        QCOMPARE(app.stored("x_name"), QStringList{"Ada"});
        app.pushTask(answer);
        QCOMPARE(app.names() + ": " + app.score() + ", won by " + app.stored("x_name").join(u' '),
                 outcome);
    }

    void eachHasAStreakAndEveryWindowAddsToIt()
    {
        Store store;
        ProgressTracker one(store, 1, std::chrono::steady_clock::now);
        ProgressTracker other(store, 1, std::chrono::steady_clock::now);
        const auto open = [&](ProgressTracker& tracker, const QString& person) {
            tracker.load(person, Rules());
            store.flush();
            return QList{tracker.puzzleStreak(), tracker.puzzleRating().results};
        };
        open(one, "human");
        open(other, "human");
        one.notePuzzle(600, true);
        other.notePuzzle(600, true);
        QCOMPARE(open(other, "human2"), (QList{0, 0}));
        other.notePuzzle(600, false);
        QCOMPARE(open(one, "human"), (QList{2, 2}));
    }

    void namesOutlastTheStoreThatHeldThem()
    {
        SKIP_ON_WINDOWS("a store that is open cannot be deleted there");
        {
            WindowDriver app(twoPeople());
            app.rename("first", "Ada");
        }
        {
            WindowDriver app(twoPeople());
            QVERIFY(QFile::remove(Store::usualPath()));
            app.click("b2");
            app.settle();
        }
        QCOMPARE(WindowDriver(twoPeople()).names(), "Ada, Player 2");
    }

    void aBackupThatIsPutBackKeepsItsNames()
    {
        SKIP_ON_WINDOWS("a store that is open cannot be replaced there");
        const QString backup = m_sandbox->path("backup");
        Store(backup).submit({change::Rename{"human", "Ada"}});
        WindowDriver app(twoPeople());
        app.rename("first", "Bo");
        QVERIFY(QFile::remove(Store::usualPath()) && QFile::rename(backup, Store::usualPath()));
        app.click("b2");
        app.settle();
        QCOMPARE(app.names(), "Ada, Player 2");
    }

    void aNameForAMatchTakesNoRecordUnasked()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("Host a Game");
        app.answer({"127.0.0.1", "Guest"});
        app.settle();
        app.pushTask("New Player");
        QCOMPARE(app.stored("coalesce(x_name,'')"), QStringList{""});
        QCOMPARE(openStore(Store::usualPath())->value("SELECT id GLOB 'human-*' FROM people"), 1);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(PeopleTest)
#include "PeopleTest.moc"
