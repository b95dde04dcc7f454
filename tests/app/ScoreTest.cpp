#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

/// Which rounds count, for whom, and the ways back.
class ScoreTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void choosingBestOneMoveFromAWinDoesNotBeatBest()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2");
        app.choose("Robot");
        app.click("c1");
        QCOMPARE(app.score(), "0 0 0");
        QVERIFY(app.label("detail").contains("Practice"));
        QCOMPARE(app.openHistory().model()->index(0, 4).data(), "You win! (practice)");
    }

    void aPastedPositionIsPlayedOnAsPractice()
    {
        WindowDriver app;
        app.paste("3x3 a1 a2 b1 b2");
        if (app.button("Play From Here"))
            app.pushTask("Play From Here");
        app.click("c1");
        QCOMPARE(app.score(), "0 0 0");
        QCOMPARE(app.stored("result standing"), QStringList{"x practice"});
        app.push("offer");
        QVERIFY(!app.label("detail").contains("Practice"));
    }

    void aChangeBeforeAPersonHasMovedRestarts()
    {
        WindowDriver app({"--x", "easy"});
        QTRY_COMPARE(app.position(), "3x3:3 b2");
        app.choose("Sides > Play as X");
        QCOMPARE(app.position(), "3x3:3");
        QVERIFY(!app.label("detail").contains("Practice"));
        QCOMPARE(app.stored("game"), QStringList());
    }

    void twoPeopleTakeTurnsToStartAndKeepTheirPlaces()
    {
        {
            WindowDriver app(twoPeople());
            app.click("a1 a2 b1 b2 c1");
            app.push("offer");
            QCOMPARE(app.names(), "Player 1, Player 2");
            QCOMPARE(app.nameField("first").accessibleName(), "Name of O");
            app.click("b2");
        }
        WindowDriver app({"--x", "human", "--o", "human"});
        QCOMPARE(app.names(), "Player 1, Player 2");
        QCOMPARE(app.score(), "1 0 0");
        QVERIFY(!app.label("detail").contains("Practice"));
        QCOMPARE(app.label("secondNote"), "first to move");
    }

    void aNewPlayerStartsFromZeroAndARenamedOneDoesNot()
    {
        {
            WindowDriver app(twoPeople());
            app.click("a1 a2 b1 b2 c1");
            app.rename("first", "Ada");
            app.pushTask("Same Player");
            QCOMPARE(app.score(), "1 0 0");
            QCOMPARE(app.stored("x_name"), QStringList{"Ada"});
            app.choose("As X > New Player");
            app.answer({"Bo & Co"});
            QCOMPARE(app.score(), "0 0 0");
            app.click("a1 a2 b1 b2 c3 c2");
        }
        WindowDriver app;
        QCOMPARE(app.names(), "Bo & Co, Player 2");
        QCOMPARE(app.score(), "0 1 0");
        app.choose("As X > Ada");
        QCOMPARE(app.score(), "1 0 0");
        app.rename("first", "bo & co");
        QCOMPARE(app.score(), "0 1 0");
        app.rename("second", "Bo & Co");
        QCOMPARE(app.names(), "Bo & Co, Player 2");
        QVERIFY(app.window().notice().message().contains("already playing"));
    }

    void whatTakesARoundOrAScoreAwayCanBeUndone_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<bool>("byKey");
        for (const char* item :
             {"Reset", "New Round", "New Game > Gomoku", "Easy", "Sides > (Second)"}) {
            QTest::addRow("%s, button", item) << item << false;
            QTest::addRow("%s, key", item) << item << true;
        }
    }

    void whatTakesARoundOrAScoreAwayCanBeUndone()
    {
        QFETCH(QString, item);
        QFETCH(bool, byKey);
        keepSides();
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.push("offer");
        app.click("a1 a2 b1 b2");
        const QStringList before = app.stored("id game x o standing");
        app.choose(item);
        app.choose("Copy");
        const QString wayBack = item.startsWith("New ") ? "Back to the Last Round" : "Undo";
        QVERIFY(app.button(wayBack));
        byKey ? app.press(Qt::Key_Z, Qt::ControlModifier) : app.pushTask(wayBack);
        QVERIFY(!app.button(wayBack));
        QCOMPARE(app.stored("id game x o standing"), before);
        app.click("c1");
        QCOMPARE(app.score(), "2 0 0");
    }

    void aResetCanStillBeUndoneRoundsLater()
    {
        keepSides();
        WindowDriver app(twoPeople());
        for (int round = 0; round < 3; ++round) {
            app.choose("New Round");
            app.click("a1 a2 b1 b2 c1");
            app.settle();
            if (round == 1)
                app.choose("Reset");
        }
        QCOMPARE(app.score(), "1 0 0");
        app.choose("Bring Back");
        QCOMPARE(app.score(), "3 0 0");
    }

    void undoingAChangeOfPlayersKeepsTheMarkOfAHint()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2");
        app.choose("Easy");
        app.choose("Hint");
        app.choose("Undo");
        QCOMPARE(app.stored("standing hinted"), QStringList{"scored 1"});
    }

    void aPersonWhoChangesSeatsLeavesNoNameBehind()
    {
        WindowDriver app(twoPeople());
        app.choose("As O > New Player");
        app.answer({"Cy"});
        app.choose("Easy");
        app.choose("As X > Cy");
        app.choose("Two Players");
        QCOMPARE(app.names(), "Cy, Player 1");
    }

    void bidirectionalControlsAreDroppedFromNames()
    {
        const QString twisted = QString("A%1d%2a").arg(QChar(0x202E)).arg(QChar(0x2067));
        Settings().setValue("names/human2", twisted + '2');
        WindowDriver app(twoPeople());
        app.rename("first", twisted);
        QCOMPARE(app.names(), "Ada, Ada2");
        app.paste("(;SZ[3]PB[" + twisted + "]PW[\u200FBo];B[aa])");
        QCOMPARE(app.names(), "Ada, Bo");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(ScoreTest)
#include "ScoreTest.moc"
