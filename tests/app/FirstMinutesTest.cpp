#include "app/wording/Language.h"
#include "engine/search/Level.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/FaceButton.h"

#include <QSignalSpy>

using namespace noughts;
using namespace noughts::test;

namespace {

constexpr auto xWinsRound = "a1 a2 b1 b2 c1";
constexpr auto oWinsRound = "a1 a2 b1 b2 c3 c2";
constexpr auto drawnRound = "b2 a1 c3 c1 b1 b3 a2 c2 a3";

/// Rounds of the person, as X, against a level. Each letter is a win, a loss or a draw. The last
/// lacks its final move.
void storeRun(Level level, const QByteArray& results)
{
    const QMap<char, QString> games{{'w', xWinsRound}, {'l', oWinsRound}, {'d', drawnRound}};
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
            steps << action->iconText().section(u'\t', 0, 0);
    }
    return steps;
}

QString starsShown(WindowDriver& app)
{
    const auto* stars = app.window().findChild<QLabel*>("secondStars");
    return stars->isVisible() ? stars->accessibleName() : QString();
}

/// The main one first.
QString offersOf(WindowDriver& app)
{
    QStringList texts;
    for (const char* name : {"offer", "secondOffer", "thirdOffer"}) {
        if (const auto* button = app.window().findChild<QPushButton*>(name); button->isVisible())
            texts << button->text();
    }
    return texts.join(", ");
}

} // namespace

/// Choosing an opponent, and what follows a result.
class FirstMinutesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox.emplace();
        keepSides();
    }

    void aNewPlayerMeetsAnOpponentThatAChildCanBeat()
    {
        WindowDriver app;
        QCOMPARE(app.names(), "You, Chick");
        QCOMPARE(app.label("secondNote"), "computer, step 1");
        app.choose("Robot");
        app.choose("As X > New Player");
        app.answer({"Cy"});
        QCOMPARE(app.names(), "Cy, Chick");
    }

    void theMenuHasTheBoardsLadderAndTheCardOpensTheSame()
    {
        WindowDriver app;
        QMenu& menu = app.window().menus().opponent();
        emit menu.aboutToShow();
        const QStringList small = ladderShown(menu);
        QCOMPARE(small.size(), std::ssize(ladderFor({})));
        QCOMPARE(small.first(), "1. Chick");
        app.choose("New Game > Gomoku");
        emit menu.aboutToShow();
        QVERIFY(ladderShown(menu).size() > small.size());

        QTest::mouseClick(app.nameField("second").parentWidget(), Qt::LeftButton);
        auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(popup);
        QCOMPARE(ladderShown(*popup), ladderShown(menu));
        app.item("Two Players")->trigger();
        QVERIFY(popup->actions().contains(app.item("Two Players")));
        popup->close();
        QCOMPARE(app.names(), "Player 1, Player 2");
    }

    void aResultOffersTheNextThing_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QByteArray>("results");
        QTest::addColumn<int>("stars");
        QTest::addColumn<QString>("buttons");
        QTest::addColumn<QString>("next");
        using enum Level;
        const auto row = [](const char* results, Level level) -> QTestData& {
            return QTest::newRow(results) << level << QByteArray(results);
        };
        row("ldw", Learner) << 1 << "Next Round, Review" << "";
        row("wlwdw", Learner) << 3 << "Play Frog, Next Round, Review" << "3x3:3 novice";
        row("wwww", Learner) << 3 << "Next Round, Play Frog, Review" << "3x3:3 novice";
        row("wl", Novice) << 1 << "Next Round, Review" << "";
        row("wll", Novice) << 1 << "Next Round, Play Rabbit, Review" << "3x3:3 learner";
        row("dd", Novice) << 0 << "Next Round, Review" << "";
        row("dldd", Best) << 3 << "Try Vanishing, Next Round, Review" << "3x3:3:vanishing beginner";
    }

    void aResultOffersTheNextThing()
    {
        QFETCH(Level, level);
        QFETCH(QByteArray, results);
        QFETCH(int, stars);
        QFETCH(QString, buttons);
        QFETCH(QString, next);
        storeRun(Level::Beginner, "wwww"); // Stars from another level count for nothing here.
        storeRun(level, results);
        WindowDriver app;
        if (!results.endsWith('l'))
            app.click(results.endsWith('w') ? "c1" : "a3");
        QTRY_VERIFY(app.board().isOver());
        QTRY_COMPARE(starsShown(app), QString("%1 of 3 stars").arg(stars));
        QTRY_COMPARE(offersOf(app), buttons);
        if (next.isEmpty())
            return;
        app.push(buttons.startsWith("Next") ? "secondOffer" : "offer");
        QCOMPARE(app.position() + u' ' + app.round().players.o.id(), next);
    }

    void aStarFollowsUndoAndOutlastsAReset()
    {
        storeRun(Level::Beginner, "ww");
        WindowDriver app;
        app.click("c1");
        QTRY_COMPARE(starsShown(app), "2 of 3 stars");
        app.choose("Undo");
        QCOMPARE(starsShown(app), "1 of 3 stars");
        app.click("c1");
        app.choose("Reset");
        app.push("offer");
        QCOMPARE(starsShown(app), "2 of 3 stars");
        app.choose("As X > New Player");
        app.answer({"Cy"});
        QTRY_COMPARE(starsShown(app), "0 of 3 stars");
    }

    void aStarIsAnnouncedInAMatchToo()
    {
        storeRun(Level::Beginner, "w");
        Settings().setValue("play/match", QStringList{"3"});
        WindowDriver app;
        app.rename("first", "Mia");
        if (QApplication::activeModalWidget())
            app.pushTask("Same Player");
        QCOMPARE(app.label("headline"), "Your turn");
        app.click("c1");
        QCOMPARE(app.label("headline"), "You win, Mia!");
        QTRY_COMPARE(app.label("detail"), "You have won a star! 2 more to go.");
        QCOMPARE(app.label("scoreTitle") + ", " + starsShown(app), "First to 3, 1 of 3 stars");
    }

    void aRunOfDrawsOffersAnotherGame()
    {
        WindowDriver app(twoPeople());
        for (const char* offers :
             {"Next Round, Review", "Next Round, Review", "Next Round, Try Vanishing, Review"}) {
            app.choose("New Round");
            app.click(drawnRound);
            QCOMPARE(offersOf(app), offers);
        }
        app.push("secondOffer");
        QCOMPARE(app.position(), "3x3:3:vanishing");
        QCOMPARE(app.round().players.humanCount(), 2);
    }

    void aFaceThinksGaspsAndTakesTheResult()
    {
        WindowDriver app({"3x3 a1 b1 b2 c3", "--o", "novice"});
        const Face& face = app.window().findChild<FaceButton*>("secondFace")->face();
        QCOMPARE(face.character, Level::Novice);
        QCOMPARE(face.mood, Mood::Calm);
        app.click("c1");
        QCOMPARE(face.mood, Mood::Thinking);
        app.choose("Undo");
        app.click("a2");
        QCOMPARE(face.mood, Mood::Gasping);
        QTRY_COMPARE(app.board().ply(), 6);
        QCOMPARE(face.mood, Mood::Gasping);
        app.click("a3");
        if (!app.board().isOver())
            app.click("c2");
        QCOMPARE(face.mood, Mood::Impressed);
    }

    void clubRulesAndTheSwitchGivePlainNames()
    {
        WindowDriver app({"--o", "medium"});
        const Face& face = app.window().findChild<FaceButton*>("secondFace")->face();
        app.choose("New Game > Renju");
        QCOMPARE(app.names(), "You, Medium");
        QVERIFY(app.label("secondNote").startsWith("rated ") && !face.character);
        app.choose("New Game > Gomoku + Fox");
        QCOMPARE(face.character, Level::Medium);
        app.prefer("Opponents with faces");
        QCOMPARE(app.names(), "You, Medium");
        QVERIFY(!face.character);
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
        QCOMPARE(app.label("firstNote"), "first to move");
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
        QCOMPARE(app.label("firstNote"), "first to move");
    }

    void aMatchIsWonByTheFirstToThree()
    {
        {
            WindowDriver app(twoPeople());
            app.click(xWinsRound);
            app.choose("New Game > match: First to 3");
            for (const char* round : {xWinsRound, xWinsRound, oWinsRound}) {
                app.choose("New Round");
                app.click(round);
            }
        }
        WindowDriver app;
        for (const auto& [step, wayBack] :
             {std::pair{"Reset", "Bring Back"}, {"New Game > match: First to 5", "Undo"}}) {
            app.settle();
            app.choose(step);
            QVERIFY(app.label("firstNote").startsWith("○○○"));
            app.choose(wayBack);
            QCOMPARE(app.label("firstNote"), "●●○");
        }
        app.choose("New Round");
        const QSignalSpy results(&app.activities(), &Activities::resultShown);
        app.click(xWinsRound);
        QCOMPARE(results.first().first().value<LocalResult>(), LocalResult::MatchWin);
        QCOMPARE(app.label("headline"), "Player 1 wins the match 3–1");
        app.choose("Undo");
        QCOMPARE(app.label("firstNote"), "●●○");
        app.choose("Redo");
        app.pushTask("New Match");
        QCOMPARE(app.label("secondNote"), "○○○");
        QCOMPARE(app.score(), "0 0 0");
        app.click(drawnRound);
        QCOMPARE(app.score(), "0 0 1");
        app.choose("New Game > match: No Match");
        QCOMPARE(app.score(), "4 1 1");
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
            timed.now += std::chrono::seconds(2);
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
        timed.now += std::chrono::seconds(2);
        app.click("c1");
        QCOMPARE(app.position(), "3x3:3");

        app.pushTask("Review the Last Round");
        QTRY_VERIFY(app.button("Find a Better Move"));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.position(), "3x3:3");
        QVERIFY(!app.button("Review the Last Round"));
    }

private:
    Language m_english{"en"};
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(FirstMinutesTest)
#include "FirstMinutesTest.moc"
