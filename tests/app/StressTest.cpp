#include "tests/support/Samples.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/words/GameChoice.h"

#include <QApplication>
#include <QClipboard>

using namespace noughts;
using namespace noughts::test;

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void randomActionsDuringSearchKeepTheGameWhole()
    {
        const Sandbox sandbox;
        WindowDriver app({"--o", "best"});
        app.window().resize(480, 420);
        const Table& table = app.activities().play().series().table();
        app.tempo().limits = {.nodes = 300};
        // After the controllers, so that computers answer at once.
        connect(&app.activities().play(), &Activity::changed, this, [&] { app.tempo().pace = {}; });
        // Their names then stay the same in every game.
        app.prefer("Opponents with faces");
        app.prefer("Black and white stones");
        const QStringList items =
            QString("Back|Back|Back|Play From Here|Play From Here|Puzzles|New Round|Undo|Undo|Redo|"
                    "Move Now|Pause|Paste|Two Players|Easy|Hard|Best|Monte|Sides > (First)|"
                    "Sides > (Second)|First Player > Best|Second Player > Medium|"
                    "Take X|Take O|Add Two|Resign|Offer a Draw|Reset|Hint|Move Values|"
                    "Analyse|Review")
                .split(u'|');
        const QList<GameChoice> games = GameChoice::ofClubs()
                                        << GameChoice::of({}) << GameChoice::of({5, 5, 4})
                                        << GameChoice::of(Rules::gomoku());
        Rng random(1);
        int actionsWhileThinking = 0;
        int computerMoves = 0;
        while (actionsWhileThinking < samples(3000) || computerMoves < samples(300)) {
            actionsWhileThinking += static_cast<int>(table.state() == Table::State::Thinking);
            const Rules rules = app.board().rules();
            const int kind = randomBelow(10, random);
            if (kind < 4) {
                app.click(rules.cellAt(randomBelow(rules.cellCount(), random)));
            } else if (kind == 4) {
                app.window().page().moveList().setCurrentRow(
                    randomBelow(app.window().page().moveList().count(), random));
            } else if (kind == 5) {
                const GameChoice game = pickAny(games, random);
                const TimeControl clock{std::chrono::minutes(randomBelow(2, random))};
                app.activities().returnToPlay().begin({game.rules, game.opening, clock},
                                                      app.round().startingPlayers(), 0);
            } else {
                QApplication::clipboard()->setText(
                    textOf(randomGame(randomRules(9, random), 8, random).board()));
                app.choose(pickAny(items, random));
            }
            computerMoves += letComputersPlay(table, app.round(), randomBelow(8, random) == 0);
            const Game shown = app.activities().top().scene().game;
            QCOMPARE(app.board(), shown.board());
            QCOMPARE(app.window().page().moveList().game().cursor(), shown.cursor());
            if (QTest::currentTestFailed())
                return;
        }
    }

private:
    /// Runs the event loop, in which only a computer that is thinking may add to the game.
    int letComputersPlay(const Table& table, const Round& round, bool awaitsMove)
    {
        const Game before(table.game()); // NOLINT(performance-unnecessary-copy-initialization)
        const bool wasThinking = table.state() == Table::State::Thinking;
        // In an opening, a player also places the other side's marks.
        const bool wasOpening = !round.contest.opening.isDone();
        const QObject scope;
        connect(&table, &Table::stepRefused, &scope,
                [] { QFAIL("a computer's move was refused"); });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        while (awaitsMove && table.state() == Table::State::Thinking && table.game() == before &&
               !QTest::currentTestFailed())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        [&] {
            QVERIFY(wasThinking || table.game() == before);
            for (int ply = before.length(); ply < table.game().length(); ++ply)
                QVERIFY(wasOpening || !round.players[moverAfter(ply)].isHuman());
        }();
        return table.game().length() - before.length();
    }
};

NOUGHTS_TEST(StressTest)
#include "StressTest.moc"
