#include "app/desktop/PuzzleController.h"
#include "app/storage/Migrations.h"
#include "engine/coach/PuzzleBook.h"
#include "tests/support/Sandbox.h"
#include "tests/support/StoreAnswers.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

using namespace noughts;
using namespace noughts::test;

/// The Puzzles and Progress sheets, and what is stored for them.
class PuzzleSheetTest : public QObject {
    Q_OBJECT

    Launch datedLaunch(const QStringList& arguments = {})
    {
        Launch launch = launchOf(arguments);
        launch.today = [this] { return m_today; };
        return launch;
    }

    /// The button on show that a screen reader calls this, or null.
    static QAbstractButton* named(WindowDriver& app, const QString& name)
    {
        app.settle();
        QCoreApplication::processEvents();
        for (QAbstractButton* each : app.window().findChildren<QAbstractButton*>()) {
            if (each->isVisible() &&
                (each->accessibleName().isEmpty() ? each->text() : each->accessibleName()) == name)
                return each;
        }
        return nullptr;
    }

    static QString about(WindowDriver& app, const QString& name)
    {
        const QAbstractButton* button = named(app, name);
        return button ? button->accessibleDescription() : "no " + name;
    }

    static void solve(WindowDriver& app, const Puzzle& puzzle)
    {
        QCOMPARE(app.position(), textOf(puzzle.game.board()));
        while (!app.label("headline").startsWith("Well done!")) {
            const int ply = app.board().ply();
            app.click(puzzle.moveAfter(app.board()).value());
            QTRY_VERIFY(app.board().ply() == ply + 2 || app.label("headline").startsWith("Well"));
        }
    }

    static void miss(WindowDriver& app, const Puzzle& puzzle)
    {
        const std::vector<Cell> cells = app.board().allowedCells();
        app.click(*std::ranges::find_if(cells,
                                        [&](Cell cell) { return cell != puzzle.assessment.best; }));
        QTRY_COMPARE(app.label("headline"), "Not quite");
    }

    static void choosePerson(WindowDriver& app, int index)
    {
        app.window().findChild<PersonChooser*>()->menu()->actions().at(index)->trigger();
    }

private slots:
    void init()
    {
        m_sandbox.emplace();
        m_today = {2027, 3, 2};
    }

    void starsTellHowAPuzzleWasSolvedAndTheBestIsKept()
    {
        const auto step = [](int number) { return puzzleBook::ofPath({}, number); };
        WindowDriver app(datedLaunch());
        app.choose("Puzzles");
        app.pushTask("Play Puzzle 1");
        QCOMPARE(app.label("headline"), "Win in one move");
        QCOMPARE(app.label("detail"), "Puzzle 1 of 30 · You play X.");
        const auto place = [&] {
            return QRect(app.window().board().mapToGlobal(QPoint()), app.window().board().size());
        };
        QCoreApplication::processEvents();
        const QRect before = place();
        solve(app, step(1));
        QCOMPARE(app.activities().scene().stars, 3);
        app.pushTask("Next Puzzle");
        miss(app, step(2));
        QCOMPARE(place(), before);
        QCOMPARE(app.window().findChild<QPushButton*>("offer")->text(), "Try Again");
        app.pushTask("Try Again");
        solve(app, step(2));
        app.pushTask("Next Puzzle");
        miss(app, step(3));
        app.pushTask("Show Solution");
        QVERIFY(app.window().board().model().pointer().move == step(3).assessment.best);
        solve(app, step(3));
        app.pushTask("Next Puzzle");
        app.choose("Hint");
        QTRY_VERIFY(app.window().board().model().pointer().move);
        solve(app, step(4));
        app.press(Qt::Key_Escape);
        for (int number = 1; const int stars : {3, 2, 1, 2})
            QCOMPARE(about(app, QString("Puzzle %1").arg(number++)),
                     QString("%1 of 3 stars").arg(stars));
        QVERIFY(app.button("Play Puzzle 5"));

        named(app, "Puzzle 1")->click();
        miss(app, step(1));
        app.pushTask("Try Again");
        solve(app, step(1));
        app.press(Qt::Key_Escape);
        named(app, "Puzzle 3")->click();
        solve(app, step(3));
        app.press(Qt::Key_Escape);
        QCOMPARE(about(app, "Puzzle 1"), "3 of 3 stars");
        QCOMPARE(about(app, "Puzzle 3"), "3 of 3 stars");
        choosePerson(app, 1);
        QCOMPARE(about(app, "Puzzle 1"), "Not solved yet");
    }

    void nothingIsLockedAndTheLastLeadsToTheFirstUnsolved()
    {
        WindowDriver app(datedLaunch({"gravity"}));
        app.choose("Puzzles");
        QVERIFY(named(app, "Gravity")->isChecked());
        for (const Rules& rules : puzzleBook::games()) {
            emit app.window().findChild<GameShelf*>()->chosen(rules);
            named(app, "Puzzle 30")->click();
            solve(app, puzzleBook::ofPath(rules, 30));
            app.pushTask("Next Puzzle");
            QVERIFY(app.board() == puzzleBook::ofPath(rules, 1).game.board());
            app.press(Qt::Key_Escape);
        }
    }

    void theCalendarOpensEarlierDaysAndCountsTheRun()
    {
        Store().submit({change::EarnStars{"human", QDate(2027, 2, 27), 1},
                        change::EarnStars{"human", QDate(2027, 3, 1), 2}});
        WindowDriver app(datedLaunch());
        const auto day = [&](int month, int number) {
            return named(app, QLocale().toString(QDate(2027, month, number)));
        };
        app.choose("Puzzles");
        QCOMPARE(about(app, "Today’s puzzle"), "Solved yesterday · Gravity");
        QVERIFY(!day(3, 3)->isEnabled() && !named(app, "Later month")->isEnabled());
        named(app, "Today’s puzzle")->click();
        solve(app, puzzleBook::ofDay(m_today.toJulianDay()));
        app.pushTask("More Puzzles");
        QVERIFY(about(app, "Today’s puzzle").startsWith("Solved on 2 day"));
        named(app, "Earlier month")->click();
        QCOMPARE(day(2, 27)->accessibleDescription(), "1 of 3 stars");
        day(2, 28)->click();
        solve(app, puzzleBook::ofDay(QDate(2027, 2, 28).toJulianDay()));
        app.press(Qt::Key_Escape);
        QVERIFY(about(app, "Today’s puzzle").startsWith("Solved on 4 day"));

        m_today = m_today.addDays(2);
        const std::unique_ptr<PictureCard> card(app.puzzles().makeTodaysCard());
        app.settle();
        QVERIFY(card->accessibleDescription().startsWith("A new one every day · "));
        card->click();
        QVERIFY(app.board() == puzzleBook::ofDay(m_today.toJulianDay()).game.board());
    }

    void theKeyboardAloneReachesAPuzzle()
    {
        WindowDriver app(datedLaunch());
        app.choose("Puzzles");
        named(app, "Puzzle 1")->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            app.press(key);
        QVERIFY(app.label("detail").startsWith("Puzzle 8 of 30"));
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Return);
        QVERIFY(app.label("detail").startsWith("Puzzle 1 of 30"));
    }

    void starsFromAnotherWindowShowAndMakeARecord()
    {
        migrateTables(Database(Store::usualPath()), 0, 7);
        WindowDriver app(datedLaunch());
        app.choose("Puzzles");
        QCOMPARE(about(app, "Puzzle 7"), "Not solved yet");
        const auto hasRecord = [](const char* id) {
            return peopleTable::hasRecord(*openStore(Store::usualPath()), id);
        };
        QVERIFY(!hasRecord("human") && !hasRecord("human2"));
        Store().submit({change::EarnStars{"human", PathPlace{{}, 7}, 2},
                        change::EarnStars{"human", PathPlace{{}, 7}, 1},
                        change::EarnStars{"human2", m_today, 3}});
        QTRY_COMPARE(about(app, "Puzzle 7"), "2 of 3 stars");
        QVERIFY(hasRecord("human") && hasRecord("human2"));
    }

    void starsThatWaitToBeStoredAreKnown()
    {
        Backlog backlog;
        backlog.add(change::EarnStars{"human", m_today, 2});
        QCOMPARE(backlog.puzzleStars(nullptr, "human").of(m_today), 2);
        QCOMPARE(backlog.puzzleStars(nullptr, "human2").of(m_today), 0);
        QVERIFY(!backlog.unsaved(nullptr).isEmpty());
    }

    void progressShowsEachPersonsStarsPuzzlesAndGames()
    {
        Round won = wonRound();
        won.players.o.level = Level::Beginner;
        Store().submit({change::SaveRound{won}, change::EarnStars{"human", PathPlace{{}, 2}, 2}});
        WindowDriver app(datedLaunch());
        app.choose("Progress");
        QCOMPARE(about(app, "Tic-tac-toe"), "1 of 12 stars");
        QCOMPARE(about(app, "Tic-tac-toe: 1 of 30 solved"), "2 of 90 stars");
        const auto cardsIn = [&](const char* part) {
            app.settle();
            return app.window().findChild<QWidget*>(part)->findChildren<PictureCard*>();
        };
        QVERIFY(cardsIn("opponents").first()->accessibleDescription().endsWith("1 of 3 stars"));
        QCOMPARE(cardsIn("latestRounds").first()->text(), "A win");
        cardsIn("latestRounds").first()->click();
        QCOMPARE(app.position(), textOf(won.contest.board()));
        app.press(Qt::Key_Escape);

        choosePerson(app, 1);
        QCOMPARE(about(app, "Tic-tac-toe"), "0 of 12 stars");
        QVERIFY(cardsIn("latestRounds").isEmpty());
        named(app, "Gravity")->click();
        cardsIn("opponents").at(2)->click();
        QCOMPARE(&app.activities().top(), &app.activities().play());
        QCOMPARE(app.position() + ' ' + app.round().players.x.id() + ' ' +
                     app.round().players.o.id(),
                 "7x6:4:gravity human2 novice");
    }

private:
    std::optional<Sandbox> m_sandbox;
    QDate m_today;
};

NOUGHTS_TEST(PuzzleSheetTest)
#include "PuzzleSheetTest.moc"
