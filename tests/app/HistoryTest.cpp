#include "app/desktop/HistoryModel.h"
#include "app/wording/Language.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QAbstractItemModelTester>
#include <QTreeWidget>

using namespace noughts;
using namespace noughts::test;

namespace {

void storeWins(int count)
{
    Store store;
    for (int round = 0; round < count; ++round)
        store.save(wonRound());
}

/// Presses the key, and agrees if it is asked.
void pressDelete(WindowDriver& app, QAbstractItemView& list)
{
    list.actions().first()->trigger();
    if (app.button("Delete"))
        app.pushTask("Delete");
    app.settle();
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void theFilterIgnoresCaseInAnyAlphabetAndHasNoWildcards()
    {
        Store store;
        Round round = wonRound();
        round.players.x.name = "Čeněk[1]";
        store.save(round);
        for (const auto& [words, rows] :
             {std::pair{"čENĚK", 1}, {"k[1]", 1}, {"Č*k", 0}, {"Č?n", 0}, {"%1", 0}})
            QCOMPARE(listedIn(store, {.words = words}), rows);
    }

    void typingReturnsBeforeTheSearchAndTheTotalsFollow()
    {
        storeWins(3);
        WindowDriver app(twoPeople("4x4:3"));
        app.click("a1 a2 b1 b2 c1");
        const QAbstractItemModel* rounds = app.openHistory().model();
        const auto* totals = app.window().findChild<QTreeWidget*>("totals");
        QCOMPARE(totals->topLevelItemCount(), 3);
        app.window().findChild<QLineEdit*>("filter")->setText("4x4");
        QCOMPARE(rounds->rowCount(), 4);
        QVERIFY(!app.button("Open")->isEnabled() && !app.button("Delete…")->isEnabled());
        QTRY_COMPARE(totals->topLevelItemCount(), 2);
        QCOMPARE(rounds->rowCount(), 1);
        QCOMPARE(totals->topLevelItem(0)->text(1), "Player 2");
    }

    void aSecondDeleteTakesNothing()
    {
        storeWins(3);
        WindowDriver app({"--o", "medium"});
        QAbstractItemView& list = app.openHistory();
        list.setCurrentIndex(list.model()->index(1, 0));
        pressDelete(app, list);
        pressDelete(app, list);
        QCOMPARE(app.stored("number"), (QStringList{"1", "3"}));
        QCOMPARE(app.score(), "2 0 0");
    }

    void selectAllTakesEveryRound()
    {
        storeWins(1234);
        WindowDriver app({"--o", "medium"});
        QCOMPARE(app.score(), "1234 0 0");
        QAbstractItemView& list = app.openHistory();
        list.selectAll();
        pressDelete(app, list);
        QCOMPARE(app.stored("number").size(), 0);
        QCOMPARE(app.score(), "0 0 0");
    }

    void aReplayPlaysOutACopy()
    {
        storeWins(1);
        WindowDriver app;
        app.openHistory();
        app.push("replay");
        QVERIFY(app.label("detail").startsWith("Move 0 of 5"));
        QTRY_VERIFY(app.board().ply() > 0);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.position(), "3x3:3");
        QCOMPARE(app.stored("cursor"), QStringList{"5"});
    }

    void anUnfinishedRoundIsContinuedAsItselfAndCanBeDeleted()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2");
        app.choose("New Game > Gomoku");
        app.openHistory();
        app.push("continue");
        app.settle();
        app.click("c1");
        QCOMPARE(app.score(), "1 0 0");
        QAbstractItemView& list = app.openHistory();
        QCOMPARE(list.model()->index(0, 4).data(), "Player 1 wins");
        QVERIFY(!app.button("Continue Playing")->isEnabled());
        pressDelete(app, list);
        QCOMPARE(list.model()->rowCount(), 0);
        QCOMPARE(app.score(), "0 0 0");
    }

    void undoingAContinueDeletesNothing()
    {
        WindowDriver app(twoPeople());
        app.click("a1 b1 c1");
        app.choose("New Round");
        app.click("b2");
        QAbstractItemView& list = app.openHistory();
        list.setCurrentIndex(list.model()->index(1, 0));
        app.push("continue");
        app.settle();
        app.pushTask("Back to the Last Round");
        QCOMPARE(app.position(), "3x3:3 b2");
        QCOMPARE(app.stored("game"), (QStringList{"3x3:3 a1 b1 c1", "3x3:3 b2"}));
    }

    void aRoundTakesItsPlaceWithItsFirstMove()
    {
        WindowDriver app(twoPeople());
        storeWins(1);
        app.click("b2");
        QCOMPARE(app.stored("result"), (QStringList{"x", "open"}));
    }

    void aRoundThatAnotherWindowMayGoBackToIsNotContinued()
    {
        WindowDriver first(twoPeople());
        first.click("b2");
        first.choose("New Round");
        first.settle();
        WindowDriver second;
        second.openHistory();
        second.push("continue");
        second.settle();
        QCOMPARE(second.position(), "3x3:3");
        QVERIFY(second.window().notice().message().startsWith("Another window"));
    }

    void theModelReadsPagesAsTheyAreWanted()
    {
        storeWins(230);
        Store store;
        HistoryModel model(store);
        const QAbstractItemModelTester tester(&model);
        model.setRounds(
            answerOf(store, [](const Database& rounds) { return history::list(rounds, {}); }));
        QVERIFY(!model.roundAt(229));
        store.flush();
        QCOMPARE(model.index(229, 4).data(), "You win!");
    }

    void theFilterKnowsAGameByItsNameOnScreen()
    {
        Store store;
        for (const char* game :
             {"3x3 a1", "misere a1", "gravity a1", "ultimate a1", "9x9:3:ultimate:majority a1"})
            store.save({gameOf(game)});
        QCOMPARE(listedIn(store, {.words = "MISÈRE"}), 1);
        QCOMPARE(listedIn(store, {.words = "Ultimate"}), 2);
        QCOMPARE(listedIn(store, {.words = "Ultimate by majority"}), 1);
        const Language german("de");
        QCOMPARE(listedIn(store, {.words = "schwerkraft"}), 1);
        QCOMPARE(listedIn(store, {.words = "schwerkraft 3x3"}), 0);
    }

    void aRoundWithNoMovesIsNotReviewed_data()
    {
        QTest::addColumn<bool>("isSetUp");
        QTest::newRow("undone") << false;
        QTest::newRow("set up") << true;
    }

    void aRoundWithNoMovesIsNotReviewed()
    {
        QFETCH(bool, isSetUp);
        WindowDriver app(twoPeople(isSetUp ? "3x3 x=a1 o=b2" : "3x3"));
        if (!isSetUp) {
            app.click("b2");
            app.choose("Undo");
        }
        app.openHistory();
        QVERIFY(app.button("Open")->isEnabled());
        QVERIFY(!app.button("Review")->isEnabled());
        app.push("close");
        app.activities().review(app.activities().play().copy());
        QCOMPARE(&app.activities().top(), &app.activities().play());
    }

    void helpIsNotedOnARoundThatIsOffTheBoard_data()
    {
        QTest::addColumn<bool>("isReview");
        QTest::addColumn<bool>("isUndo");
        QTest::newRow("hint, continue") << false << false;
        QTest::newRow("review, continue") << true << false;
        QTest::newRow("review, undo") << true << true;
    }

    void helpIsNotedOnARoundThatIsOffTheBoard()
    {
        QFETCH(bool, isReview);
        QFETCH(bool, isUndo);
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2");
        app.choose("New Round");
        app.openHistory();
        app.push(isReview ? "review" : "open");
        if (!isReview)
            app.choose("Hint");
        QTRY_COMPARE(app.stored("hinted"), QStringList{"1"});
        QVERIFY(!app.round().hasHints);
        if (isUndo) {
            app.activities().returnToPlay();
            app.choose("Undo");
        } else {
            app.openHistory();
            app.push("continue");
        }
        QCOMPARE(app.stored("hinted"), QStringList{"1"});
        app.click("c1");
        QCOMPARE(app.stored("result hinted"), QStringList{"x 1"});
    }

    void aFinishedRoundOffTheBoardIsHelpedOnlyOnceItIsPlayedOn()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c1");
        app.choose("New Round");
        app.openHistory();
        app.push("review");
        app.activities().returnToPlay();
        app.choose("Undo");
        QCOMPARE(app.stored("result hinted"), QStringList{"x 0"});
        app.choose("Undo");
        app.click("c3");
        QCOMPARE(app.stored("result hinted"), QStringList{"open 1"});
    }

    void helpIsKnownBeforeItIsCommitted()
    {
        const Round round{gameOf("3x3 a1")};
        Backlog backlog;
        backlog.add(change::SaveRound{round});
        backlog.add(change::NoteHelp{round.id});
        QVERIFY(backlog.round(nullptr, round.id)->hasHints);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(HistoryTest)
#include "HistoryTest.moc"
