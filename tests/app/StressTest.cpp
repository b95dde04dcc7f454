#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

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
        Session& session = app.session();
        session.tempo().limits = {.nodes = 300};
        // After the controllers, so that computers answer at once.
        connect(&session, &Session::changed, this, [&] { session.tempo().pace = {}; });
        const QStringList items{
            "New Round",   "Undo",          "Undo",        "Redo",      "Move Now",
            "Pause",       "Paste",         "Another",     "Easy",      "Hard",
            "Best",        "Monte",         "Play as X",   "Play as O", "Swap",
            "X Is > Best", "O Is > Medium", "3x3",         "5x5",       "Gomoku",
            "Reset",       "Hint",          "Move Values", "Analyse",   "Review"};
        Rng random(1);
        int actionsWhileThinking = 0;
        int computerMoves = 0;
        while (actionsWhileThinking < 3000 || computerMoves < 300) {
            actionsWhileThinking += static_cast<int>(session.state() == Session::State::Thinking);
            const Rules rules = session.game().rules();
            const int kind = randomBelow(10, random);
            if (kind < 4) {
                app.click(rules.cellAt(randomBelow(rules.cellCount(), random)));
            } else if (kind == 4) {
                app.window().moveList().setCurrentRow(
                    randomBelow(session.game().length() + 1, random));
            } else {
                QApplication::clipboard()->setText(
                    textOf(randomGame(randomRules(9, random), 8, random).board()));
                app.choose(pickAny(items, random));
            }
            computerMoves += letComputersPlay(session, randomBelow(8, random) == 0);
            QCOMPARE(app.window().board().model().board(), session.board());
            QCOMPARE(app.window().moveList().currentRow(), session.game().cursor());
            if (QTest::currentTestFailed())
                return;
        }
    }

private:
    /// Runs the event loop, in which only a computer that is thinking may add to the game.
    int letComputersPlay(Session& session, bool awaitsMove)
    {
        const Game before = session.game();
        const bool wasThinking = session.state() == Session::State::Thinking;
        const QObject scope;
        connect(&session, &Session::moveRefused, &scope,
                [] { QFAIL("a computer's move was refused"); });
        QCoreApplication::processEvents();
        while (awaitsMove && wasThinking && session.game() == before && !QTest::currentTestFailed())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        [&] {
            // A review that ends may move the cursor.
            QVERIFY(wasThinking || std::ranges::equal(session.game().moves(), before.moves()));
            for (int ply = before.length(); ply < session.game().length(); ++ply)
                QVERIFY(!session.players()[moverAfter(ply)].isHuman());
        }();
        return session.game().length() - before.length();
    }
};

NOUGHTS_TEST(StressTest)
#include "StressTest.moc"
