#include "app/wording/Language.h"
#include "engine/search/Level.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QSignalSpy>

using namespace noughts;
using namespace noughts::test;

namespace {

constexpr auto xWinsRound = "a1 a2 b1 b2 c1";
constexpr auto oWinsRound = "a1 a2 b1 b2 c3 c2";

/// Rounds of the person, as X, against a level. Each letter is a win, a loss or a draw. The last
/// lacks its final move.
void storeRun(Level level, const QByteArray& results)
{
    const QMap<char, QString> games{
        {'w', xWinsRound}, {'l', oWinsRound}, {'d', "b2 a1 c3 c1 b1 b3 a2 c2 a3"}};
    Store store;
    Round round;
    for (const char result : results) {
        round = {gameOf("3x3 " + games[result]), {{}, {level}}};
        store.save(round);
    }
    round.contest.game.undo();
    round.contest.game.truncate();
    store.saveAsLast(round);
}

/// With a clock that stands still until the test moves it.
struct TimedWindow {
    std::chrono::steady_clock::time_point now;
    WindowDriver app;

    explicit TimedWindow(const QStringList& arguments)
        : app([&] {
              Launch launch = launchOf(arguments);
              launch.clock = [this] { return now; };
              return launch;
          }())
    {
    }
};

QStringList ladderShown(const QMenu& menu)
{
    QStringList steps;
    for (const QAction* action : menu.actions()) {
        if (action->iconText().contains(". "))
            steps << action->iconText().section(" – ", 0, 0);
    }
    return steps;
}

} // namespace

/// Choosing an opponent, and what follows a result.
class FirstMinutesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void aNewPlayerMeetsAnOpponentThatAChildCanBeat()
    {
        WindowDriver app;
        QCOMPARE(app.names(), "You, Chick");
        QCOMPARE(app.label("secondNote"), "Computer, easy to beat");
        app.choose("Best");
        app.choose("As X > New Player");
        app.answer({"Cy"});
        QCOMPARE(app.names(), "Cy, Chick");
    }

    void theMenuHasTheBoardsLadderAndTheCardOpensTheSame()
    {
        WindowDriver app;
        const QMenu& menu = app.window().opponentMenu();
        const QStringList small = ladderShown(menu);
        QCOMPARE(small.size(), std::ssize(ladderFor({})));
        QCOMPARE(small.first(), "1. Beginner");
        app.choose("Free Gomoku");
        QVERIFY(ladderShown(menu).size() > small.size());

        QTest::mouseClick(app.nameField("second").parentWidget(), Qt::LeftButton);
        auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(popup);
        QCOMPARE(ladderShown(*popup), ladderShown(menu));
        popup->actions().first()->trigger();
        popup->close();
        QCOMPARE(app.names(), "Player 1, Player 2");
    }

    void aRunOffersTheNextStep_data()
    {
        QTest::addColumn<QByteArray>("results");
        QTest::addColumn<int>("step");
        QTest::newRow("wins") << QByteArray("lwww") << 3;
        QTest::newRow("losses") << QByteArray("wlll") << 1;
        QTest::newRow("broken by a draw") << QByteArray("wwdw") << -1;
    }

    void aRunOffersTheNextStep()
    {
        QFETCH(QByteArray, results);
        QFETCH(int, step);
        const std::vector<Level> ladder = ladderFor({});
        storeRun(ladder.at(1), "wwww"); // An old run, which must bring no offer.
        storeRun(ladder.at(2), results);
        WindowDriver app;
        if (results.endsWith('w'))
            app.click("c1");
        QTRY_VERIFY(app.board().isOver());
        app.settle();
        const NoticeBar& offer = app.window().page().undoNotice();
        QCOMPARE(offer.isVisible(), step >= 0);
        if (step < 0)
            return;
        QCOMPARE(app.label(step == 3 ? "firstNote" : "secondNote"), "3 wins in a row");
        offer.findChild<QPushButton*>()->click();
        QCOMPARE(app.round().players.o.level, ladder.at(step));
        app.settle();
        QVERIFY(!offer.isVisible());
    }

    void theStreakFollowsUndoAndARestart()
    {
        {
            WindowDriver app(twoPeople());
            for (int round = 0; round < 3; ++round) {
                app.choose("New Round");
                app.click(xWinsRound);
            }
            QCOMPARE(app.label("firstNote"), "3 wins in a row");
            app.choose("Undo");
        }
        WindowDriver app;
        QCOMPARE(app.label("firstNote"), "2 wins in a row");
        app.click("c3 c2");
        QCOMPARE(app.label("firstNote"), "");
    }

    void aRoundFinishedLateEndsTheStreak()
    {
        WindowDriver app(twoPeople());
        app.click("a1 a2 b1 b2 c3");
        for (int round = 0; round < 2; ++round) {
            app.choose("New Round");
            app.click(xWinsRound);
        }
        QAbstractItemView& list = app.openHistory();
        list.setCurrentIndex(list.model()->index(2, 0));
        app.push("continue");
        app.settle();
        app.click("c2");
        app.push("offer");
        QCOMPARE(app.score(), "2 1 0");
        QCOMPARE(app.label("firstNote"), "");
    }

    void aMatchIsWonByTheFirstToThree()
    {
        {
            WindowDriver app(twoPeople());
            app.click(xWinsRound);
            app.choose("First to 3");
            for (const char* round : {xWinsRound, xWinsRound, oWinsRound}) {
                app.choose("New Round");
                app.click(round);
            }
        }
        WindowDriver app;
        for (const auto& [step, wayBack] :
             {std::pair{"Reset", "Bring Back"}, {"First to 5", "Undo"}}) {
            app.settle();
            app.choose(step);
            QVERIFY(app.label("firstNote").startsWith("○○○"));
            app.choose(wayBack);
            QCOMPARE(app.label("firstNote"), "●●○");
        }
        app.choose("New Round");
        app.click(xWinsRound);
        QCOMPARE(app.label("headline"), "Player 1 wins the match 3–1");
        app.choose("Undo");
        QCOMPARE(app.label("firstNote"), "●●○");
        app.choose("Redo");
        app.pushTask("New Match");
        QCOMPARE(app.label("secondNote"), "○○○");
        QCOMPARE(app.score(), "0 0");
        QCOMPARE(app.label("drawsName"), "In all: 4–1");
    }

    void aDrawIsOfferedOnceNoLineIsPossible()
    {
        {
            WindowDriver app(twoPeople());
            app.click("b2 a1 c3 c1 b1 b3");
            QVERIFY(!app.button("Call It a Draw"));
            app.click("a2 c2");
            app.pushTask("Call It a Draw");
        }
        WindowDriver app;
        QCOMPARE(app.label("headline"), "It's a draw");
        QCOMPARE(app.score(), "0 0 1");
        QCOMPARE(app.activities().top().copy().record.ending(), Ending::agreedDraw());
        app.choose("Undo");
        QCOMPARE(app.board().ply(), 8);
        QCOMPARE(app.score(), "0 0 0");
    }

    void theFinishedBoardStartsTheNextRound()
    {
        TimedWindow timed(twoPeople());
        WindowDriver& app = timed.app;
        const QSignalSpy moments(&app.activities(), &Activities::resultShown);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_unknown}) {
            app.click(xWinsRound);
            app.press(Qt::Key_Space); // A second tap, too soon to be meant.
            timed.now += std::chrono::seconds(1);
            app.press(Qt::Key_9);
            QCOMPARE(app.board().ply(), 5);
            key == Qt::Key_unknown ? app.click("a1") : app.press(key);
            QCOMPARE(app.position(), "3x3:3");
        }
        QCOMPARE(app.score(), "3 0 0");
        QCOMPARE(moments.size(), 3);
    }

    void aClickMeantAsAMoveDoesNotSweepALossAway()
    {
        TimedWindow timed({"3x3 a1 a2 b1 b2 c3", "--o", "easy"});
        WindowDriver& app = timed.app;
        QTRY_VERIFY(app.board().isOver());
        app.click("c1");
        QVERIFY(app.board().isOver());
        timed.now += std::chrono::seconds(1);
        app.click("c1");
        QCOMPARE(app.position(), "3x3:3");

        app.pushTask("Review");
        QTRY_VERIFY(app.task().contains("X gives O a way to win"));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.position(), "3x3:3");
        QVERIFY(!app.button("Review"));
    }

private:
    Language m_english{"en"};
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(FirstMinutesTest)
#include "FirstMinutesTest.moc"
