#include "app/storage/Migrations.h"
#include "app/storage/PeopleTable.h"
#include "tests/support/ChooseFile.h"
#include "tests/support/Puzzles.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "ui/dialogs/PickList.h"

using namespace noughts;
using namespace noughts::test;

class TrainingTest : public QObject {
    Q_OBJECT

    void solveFile(WindowDriver& app, const QByteArray& games)
    {
        writeFile(m_sandbox->path("week.txt"), games);
        app.choose("New Study");
        chooseFile(app, "Solve a File", m_sandbox->path("week.txt"));
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void solvedProblemsAreKnownInAnyFileAndOrder()
    {
        migrateTables(Database(Store::usualPath()), 0, 8);
        {
            WindowDriver app(twoPeople());
            solveFile(app, "3x3 a1 b1 a2 b2\n3x3 c1 b1 c2 b2\n");
            QTRY_COMPARE(app.label("headline"), "Find the win");
            QCOMPARE(app.task(), "Solved: 0 of 2");
            app.click("a3");
            QCOMPARE(app.window().page().scene().stars, 3);
            app.pushTask("Next Problem");
            QCOMPARE(app.position(), "3x3:3 c1 b1 c2 b2");
            app.settle();
            QVERIFY(peopleTable::hasRecord(*openStore(Store::usualPath()), "human"));
        }
        WindowDriver app(twoPeople());
        solveFile(app, "3x3 x=a2a1 o=b1b2\n3x3 b2\n3x3 c1 b1 c2 b2\n");
        QTRY_COMPARE(app.label("detail"), "The file gives no solution, and no win was found.");
        QCOMPARE(app.task(), "Solved: 1 of 3");
        app.pushTask("All Problems…");
        auto* list = app.window().findChild<PickList*>();
        const QAbstractItemModel* rows = list->findChild<QTableView*>()->model();
        QCOMPARE(rows->index(0, 1).data().toString(), "3 of 3 stars");
        QCOMPARE(rows->index(2, 1).data().toString(), "Not solved yet");
        emit list->picked(2);
        QCOMPARE(app.position(), "3x3:3 c1 b1 c2 b2");
    }

    void aFilesOwnMoveIsAskedForWhereItDoesNotWin()
    {
        WindowDriver app(twoPeople());
        solveFile(app, "3x3 x=a1 turn=o b2\n");
        QTRY_COMPARE(app.label("headline"), "Find the best move");
        app.click("c3");
        QTRY_COMPARE(app.label("headline"), "Not quite");
        app.pushTask("Try Again");
        app.click("b2");
        QTRY_COMPARE(app.window().page().scene().stars, 2);
    }

    void aBlockThatIsForbiddenIsExplained()
    {
        WindowDriver app(twoPeople());
        solveFile(app, "15x15:5:renju x=e8f8g9g10l3 o=h7i6j5 turn=o k4 a1 g8\n");
        QTRY_COMPARE(app.label("headline"), "Find the win");
        app.click("k4");
        QTRY_VERIFY(app.label("detail").contains("g8 was forbidden: it makes a double three"));
        QCOMPARE(app.window().board().model().shownFoul().value().cell, cellOf("g8"));
        QVERIFY(app.spoken("g8").contains("forbidden: double three"));
    }

    void aLargeFileIsReadOffTheWindowsThreadAndCanBeCancelled()
    {
        const QByteArray games = QByteArray("3x3 a1 b1 a2 b2\n").repeated(5000);
        WindowDriver app(twoPeople());
        const auto open = [&] {
            writeFile(m_sandbox->path("week.txt"), games);
            chooseFile(app, "Solve a File", m_sandbox->path("week.txt"));
            return qobject_cast<QDialog*>(QApplication::activeModalWidget());
        };
        app.choose("New Study");
        QDialog* opening = open();
        QVERIFY(opening && opening->objectName() == "opening");
        opening->reject();
        QTRY_VERIFY(!app.window().findChild<WorkerThread*>());
        QVERIFY(app.activities().study());
        QVERIFY(open());
        QTRY_COMPARE(app.task(), "Solved: 0 of 5000");
    }

    void veryHardPuzzlesAreThatHardAndDoNotComeAgain()
    {
        QSet<quint64> seen;
        for (int sitting = 0; sitting < 2; ++sitting) {
            WindowDriver app(twoPeople("renju"));
            Settings().setValue("puzzleDifficulty/human/15x15:5:renju", 2400);
            openEndlessPuzzles(app);
            for (int puzzle = 0; puzzle < 3; ++puzzle) {
                QTRY_VERIFY(app.label("detail").startsWith("Rated"));
                QCOMPARE_LE(std::abs(app.label("detail").section(u' ', 1, 1).toInt() - 2400), 220);
                seen << app.board().canonicalKey(app.board().rules().symmetries());
                app.pushTask("Skip");
            }
        }
        QCOMPARE(seen.size(), 6);
    }

    void aFileWithNoProblemSaysSo()
    {
        WindowDriver app(twoPeople());
        solveFile(app, "3x3 a1 b1 a2 b2 a3\n");
        QVERIFY(app.window().notice().message().startsWith("The file has no problems."));
        QVERIFY(app.activities().study());
    }

    void aChosenDifficultyIsMetAndKept()
    {
        const auto rating = [](WindowDriver& app) {
            return app.label("detail").section(u' ', 1, 1).toInt();
        };
        {
            WindowDriver app(twoPeople("gomoku"));
            openEndlessPuzzles(app);
            QTRY_VERIFY_WITH_TIMEOUT(app.button("Difficulty"), 60'000);
            app.pushTask("Difficulty");
            app.pushTask("Medium (1100)");
            QTRY_VERIFY_WITH_TIMEOUT(app.label("detail").startsWith("Rated"), 60'000);
            QCOMPARE_GT(rating(app), 850);
        }
        WindowDriver app(twoPeople("gomoku"));
        openEndlessPuzzles(app);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("detail").startsWith("Rated"), 60'000);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(TrainingTest)
#include "TrainingTest.moc"
