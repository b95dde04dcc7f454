#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

/// Looking at a game never changes anything.
class LookingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aClickOnTheRingedCellTriesTheBetterMove()
    {
        WindowDriver app(twoPeople());
        app.click("a3 b3 b2 c1 a1 a2 c3");
        app.choose("Review");
        QTRY_VERIFY(app.button("Show the Answer"));
        app.pushTask("Show the Answer");
        QCOMPARE(app.window().board().model().pointer().move, cellOf("b2"));
        app.click("b2");
        QCOMPARE(app.position(), "3x3:3 a3 b2");
        QCOMPARE(app.score(), "");
        QTRY_VERIFY(app.task().startsWith("Yes"));
        app.backToPlay();
        QCOMPARE(app.position(), "3x3:3 a3 b3 b2 c1 a1 a2 c3");
        QCOMPARE(app.score(), "1 0 0");
    }

    void aClickWhileLookingBackKeepsTheRound()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.window().page().moveList().setCurrentRow(2);
        app.click("c3");
        QCOMPARE(app.stored("game result"), QStringList{"3x3:3 a1 a2 b1 b2 c1 x"});
        QCOMPARE(app.position(), "3x3:3 a1 a2 c3");
        app.choose("Undo");
        for (int step = 0; step < 3; ++step)
            app.choose("Step Forward");
        QCOMPARE(app.label("headline"), "Player 1 wins");
        QCOMPARE(app.score(), "1 0 0");
    }

    void anOldWinFinishedAgainScoresOnce()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("New Round");
        app.openHistory();
        app.push("open");
        app.choose("Undo");
        app.click("c1");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.score(), "1 0 0");
        QCOMPARE(app.stored("result"), QStringList{"x"});
    }

    void anOldRoundLeavesTheOpponentAndTheNames()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("Owl");
        app.openHistory();
        app.push("open");
        QCOMPARE(app.names(), "Player 1, Player 2");
        QVERIFY(app.item("Owl")->isChecked());
        app.press(Qt::Key_Escape);
        QCOMPARE(app.names(), "You, Owl");
    }

    void aResignedGameOpensAsOneAndNobodyPlaysOn()
    {
        writeFile(m_sandbox->path("lost.sgf"), "(;GM[4]SZ[15]RE[B+R];B[hh];W[hg];B[jh])");
        WindowDriver({"--o", "best"}).settle();
        WindowDriver app({m_sandbox->path("lost.sgf")});
        QVERIFY(!app.canChoose("Move Now"));
        QCOMPARE(app.label("headline"), "lost.sgf");
        QVERIFY(app.label("detail").contains("White resigned"));
        app.click("a1 g8 a2 i8 a3 k8");
        QCOMPARE(app.board().outcome().result, Result::XWins);
        QCOMPARE(app.stored("game"), QStringList());
    }

    void anOpenedGameShowsItsPlayersAndNoScore()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.paste("(;SZ[3]PB[Ada]PW[Bo];B[aa];W[bb])");
        QCOMPARE(app.names(), "Ada, Bo");
        QCOMPARE(app.score(), "");
    }

    void aClickInAnOpenedGameKeepsTheRest()
    {
        WindowDriver app;
        app.paste("3x3 a1 a2 b1 b2 c1");
        app.window().page().moveList().setCurrentRow(2);
        app.click("c3");
        app.choose("Step Back");
        QCOMPARE(app.window().page().moveList().count(), 6);
        app.choose("Step Forward");
        QCOMPARE(app.position(), "3x3:3 a1 a2 b1");
    }

    void twoComputersStayPausedOrGoOn_data()
    {
        QTest::addColumn<QString>("item");
        for (const char* item : {"Analyse", "Review", "Puzzles", "Paste", "Step Back"})
            QTest::newRow(item) << item;
    }

    void twoComputersStayPausedOrGoOn()
    {
        QFETCH(QString, item);
        QApplication::clipboard()->setText("4x4 b2");
        WindowDriver app({"19x19 j10 k11", "--x", "best", "--o", "best", "--time", "3600000"});
        app.choose("Pause");
        app.choose(item);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.label("headline"), "Paused");
        QCOMPARE(app.position(), "19x19:5 j10 k11");
        app.push("offer");
        app.choose(item);
        QVERIFY(!app.canChoose("Move Now"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.canChoose("Move Now"));
    }

    void analysisMarksTheRoundAsHelped()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2");
        app.choose("Analyse");
        QCOMPARE(app.stored("hinted"), QStringList{"1"});
        app.press(Qt::Key_Escape);
        app.click("c1");
        QCOMPARE(app.stored("result hinted"), QStringList{"x 1"});
    }

    void analysisOfAFinishedRoundMarksItOncePlayGoesOn()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("Analyse");
        app.choose("Step Back");
        QTRY_VERIFY(!app.window().board().model().values().empty());
        app.press(Qt::Key_Escape);
        QCOMPARE(app.stored("hinted"), QStringList{"0"});
        app.choose("Undo");
        app.click("c1");
        QCOMPARE(app.stored("hinted"), QStringList{"1"});
    }

    void aReviewLeavesOutMovesThatWereTakenBack()
    {
        WindowDriver app(twoPeople());
        app.click("a1 b1");
        app.choose("Undo");
        app.choose("Review");
        QTRY_VERIFY(app.window().page().taskPanel().graph().isVisible());
        QCOMPARE(app.task(), "No mistakes were found.");
        app.press(Qt::Key_Escape);
        app.choose("Redo");
        QCOMPARE(app.position(), "3x3:3 a1 b1");
    }

    void aFileOrAFinishedGameIsStudiedUnlessPlayersAreNamed()
    {
        const QString file = m_sandbox->path("game.txt");
        writeFile(file, "3x3 b2 a1");
        QCOMPARE(WindowDriver({file}).score(), "");
        QCOMPARE(WindowDriver({"3x3 a1 a2 b1 b2 c1"}).score(), "");
        QCOMPARE(WindowDriver({file, "--o", "easy"}).label("headline"), "Your turn");
        QCOMPARE(WindowDriver({"3x3 b2 a1"}).label("headline"), "Your turn");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(LookingTest)
#include "LookingTest.moc"
