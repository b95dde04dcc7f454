#include "tests/support/Puzzles.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/style/FlatStyle.h"

using namespace noughts;
using namespace noughts::test;

/// Back and Esc return to whatever lay beneath, as it was left.
class BackTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aLessonLeadsBackToTheReviewAndThenToTheRound_data()
    {
        QTest::addColumn<QString>("button");
        for (const char* button : {"Show Me Why", "Find a Better Move"})
            QTest::newRow(button) << button;
    }

    void aLessonLeadsBackToTheReviewAndThenToTheRound()
    {
        QFETCH(QString, button);
        WindowDriver app(twoPeople());
        app.click("a1 b1 b2 c3 a2 a3 c2");
        app.choose("Review");
        QTRY_VERIFY(app.button(button));
        const QString lesson = app.task();
        app.pushTask(button);
        app.click("c3");
        QVERIFY(app.button("Back to the Review") && app.task() != lesson);
        app.choose("Analyse");
        QVERIFY(app.button("Back to " + button));
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.task(), lesson);
        QCOMPARE(app.position(), "3x3:3 a1 b1");

        // Stepping out of the lesson returns to the review too, at that move.
        app.pushTask(button);
        app.choose("First Move");
        QCOMPARE(app.position(), "3x3:3");
        QVERIFY(app.button("Back to Game"));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.label("headline"), "Player 1 wins");
    }

    void theThemesLeadBackToTheSamePuzzle()
    {
        WindowDriver app;
        openEndlessPuzzles(app);
        QTRY_VERIFY(app.button("Skip"));
        const QString puzzle = app.position();
        app.pushTask("Choose a Theme");
        QCOMPARE(app.activities().scene().backText, "Back to the Puzzle");
        app.press(Qt::Key_Escape);
        QVERIFY(app.button("Skip"));
        QCOMPARE(app.position(), puzzle);
        app.press(Qt::Key_Escape);
        QVERIFY(app.button("Endless Puzzles"));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.label("headline"), "Your turn");
    }

    void theChoiceInForceStandsOut_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("theme") << "Choose a Theme" << "A Bit of Everything" << "My Mistakes";
        QTest::newRow("difficulty") << "Difficulty" << "Follow My Rating" << "Easy (650)";
    }

    void theChoiceInForceStandsOut()
    {
        QFETCH(QString, list);
        QFETCH(QString, first);
        QFETCH(QString, chosen);
        WindowDriver app;
        const auto standsOut = [&](const QString& text) {
            return app.button(text)->property(FlatStyle::isMainProperty).toBool();
        };
        openEndlessPuzzles(app);
        QTRY_VERIFY(app.button(list));
        app.pushTask(list);
        QVERIFY(standsOut(first) && !standsOut(chosen));
        app.pushTask(chosen);
        QTRY_VERIFY(app.button(list));
        app.pushTask(list);
        QVERIFY(!standsOut(first) && standsOut(chosen));
    }

    void anOfferToGoBackAgreesWithTheToolbar()
    {
        WindowDriver app(twoPeople());
        app.paste("(;SZ[3]NR[3x3:3]NP[B];B[bb];W[];B[cb])");
        app.choose("First Move");
        app.choose("Defend");
        QVERIFY(app.button("Back") && !app.button("Back to Game"));
    }

    void aStudyWaitsWithItsEdits_data()
    {
        QTest::addColumn<QString>("item");
        for (const char* item : {"Review", "Set Up"})
            QTest::newRow(item) << item;
    }

    void aStudyWaitsWithItsEdits()
    {
        QFETCH(QString, item);
        WindowDriver app;
        app.paste("3x3 b2 a1");
        app.click("c3");
        app.choose(item);
        QVERIFY(app.label("headline") != "Pasted game");
        app.pushTask(item == "Set Up" ? "Cancel" : "Back");
        QCOMPARE(app.label("headline"), "Pasted game");
        QCOMPARE(app.position(), "3x3:3 b2 a1 c3");
        QVERIFY(app.canChoose("Undo the Last Edit"));
    }

    void anOpenedGameTakesThePlaceOfTheOneBefore()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        app.choose("Analyse");
        app.paste("4x4 a1");
        app.choose("Review");
        app.paste("5x5 a1");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.label("headline"), "Analysis");
        QCOMPARE(app.position(), "3x3:3 b2");
    }

    void eachAnalysisOfAReviewIsAStudyOfItsOwn()
    {
        WindowDriver app(twoPeople("3x3 a1 b1"));
        app.choose("Review");
        for (const char* cell : {"c3", "c2"}) {
            app.choose("Analyse");
            app.click(cell);
            app.press(Qt::Key_Escape);
            QCOMPARE(app.label("headline"), "Review");
        }
        app.settle();
        QCOMPARE(studyTable::list(*openStore(Store::usualPath())).size(), 2);
    }

    void helpIsNotedOnlyOnTheRoundThatItCameFrom()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2");
        app.choose("Step Back");
        app.paste("3x3 b2");
        app.choose("Hint");
        QVERIFY(!app.round().hasHints);
        app.choose("Back");
        app.choose("Set Up");
        app.pushTask("Finish");
        QVERIFY(!app.round().hasHints);
        app.choose("Hint");
        QVERIFY(app.round().hasHints);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(BackTest)
#include "BackTest.moc"
