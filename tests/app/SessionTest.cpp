#include "app/session/Session.h"

#include "app/session/MemoryLog.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;
using State = Session::State;

namespace {

constexpr auto xWins = "a1 a2 b1 b2 c1";

struct Table {
    MemoryLog log;
    Session session{log, 1};

    explicit Table(const Lineup& players = Lineup::of({}, {}), const QString& game = "3x3")
    {
        session.tempo().limits = {}; // Until it is stopped, or sure.
        session.start(gameOf(game), players);
    }

    void play(const QString& moves) const
    {
        for (const QString& move : moves.split(u' '))
            session.humanOnTurn()->choose(cellOf(move));
    }
};

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundCountsOnce()
    {
        Table table;
        table.play(xWins);
        for (int repeat = 0; repeat < 3; ++repeat) {
            table.session.undo();
            QCOMPARE(table.session.score(), Score{});
            table.session.redo();
            QCOMPARE(table.session.score(), (Score{1, 0, 0}));
        }
        table.session.undo();
        table.play("c3 c2");
        table.session.nextRound();
        QCOMPARE(table.session.score(), (Score{0, 1, 0}));
    }

    void lookingBackKeepsTheResult()
    {
        Table table;
        table.play(xWins);
        table.session.seek(1);
        table.session.nextRound();
        QCOMPARE(table.session.score(), (Score{1, 0, 0}));
    }

    void abandonedAndImportedRoundsDoNotCount()
    {
        Table table;
        table.play("a1 a2 b1");
        table.session.start(gameOf(QString("3x3 ") + xWins), table.session.players());
        table.session.undo();
        table.session.redo();
        table.session.nextRound();
        QCOMPARE(table.session.score(), Score{});
    }

    void theScoreFollowsThePlayer()
    {
        Table table;
        table.session.setSwapsEachRound(true);
        table.play(xWins);
        table.session.rename(Mark::X, "Ada");
        table.session.nextRound();
        QCOMPARE(table.session.players().o.name, "Ada");
        QCOMPARE(table.session.score(), (Score{0, 1, 0}));
    }

    void scoresAreKeptAndResetApart()
    {
        Table table;
        const Lineup people = table.session.players();
        table.play(xWins);
        table.session.setPlayers({});
        QCOMPARE(table.session.score(), Score{});
        table.session.start(gameOf("4x4:3"), people);
        table.play(xWins);
        table.session.resetScore();
        table.session.undo();
        table.session.redo();
        table.session.nextRound();
        QCOMPARE(table.session.score(), Score{});
        table.session.start(Game(), people);
        QCOMPARE(table.session.score(), (Score{1, 0, 0}));
    }

    void undoGoesBackToThePersonsTurn()
    {
        Table table(Lineup::of({Level::Easy}, {}));
        QTRY_COMPARE(table.session.state(), State::HumanToMove);
        QVERIFY(!table.session.canUndo());
        table.play("a1");
        QTRY_COMPARE(table.session.board().ply(), 3);
        table.session.undo();
        QCOMPARE(textOf(table.session.board()), "3x3:3 b2");
        table.session.redo();
        QCOMPARE(table.session.board().ply(), 3);
    }

    void aComputerWaitsWhileAnEarlierPositionIsShown()
    {
        Table table({}, "3x3 a1 b2 c3 a2");
        table.session.seek(1);
        QCOMPARE(table.session.state(), State::Held);
        table.session.playOn();
        QTRY_COMPARE(table.session.state(), State::HumanToMove);
        QCOMPARE(table.session.game().length(), 2);
    }

    void aNewOpponentTakesNoMovesBack()
    {
        Table table({}, "3x3 b3 a3 c1 b2");
        table.session.seek(1);
        table.session.setPlayers(Lineup::of({}, {Level::Easy}));
        QCOMPARE(table.session.state(), State::Held);
        QCOMPARE(table.session.game().length(), 4);
    }

    void helpAfterTheEndCountsOnlyIfPlayGoesOn()
    {
        Table table;
        table.play(xWins);
        table.session.seek(3);
        table.session.noteHint();
        QVERIFY(!table.session.round().hasHints);
        table.play("c1");
        QVERIFY(table.session.round().hasHints);
    }

    void moveNowEndsAnEndlessSearch()
    {
        Table table(Lineup::of({}, {Level::Best}), "19x19 j10");
        QCOMPARE(table.session.state(), State::Thinking);
        table.session.moveNow();
        QTRY_COMPARE(table.session.board().ply(), 2);
    }

    void aResultThatIsAlreadyQueuedNeverLands()
    {
        SearchWorker worker(1);
        const Tempo tempo;
        ComputerPlayer player(Level::Easy, worker, tempo);
        std::atomic<int> searches = 0;
        connect(&worker, &SearchWorker::found, this, [&] { ++searches; }, Qt::DirectConnection);
        QStringList moves;
        connect(&player, &Player::moved, this, [&](Cell cell) { moves << nameOf(cell); });

        player.requestMove(Board());
        while (searches == 0)
            QThread::yieldCurrentThread();
        player.requestMove(boardOf("3x3 a1 a2 b1 b2"));
        QTRY_VERIFY(searches == 2 && !moves.isEmpty());
        QCOMPARE(moves, QStringList{"c1"});
    }

    void twoComputersPauseAndPlayOn()
    {
        Table table(Lineup::of({Level::Best}, {Level::Best}));
        table.session.pause();
        QCOMPARE(table.session.state(), State::Held);
        table.session.playOn();
        QTRY_COMPARE(table.session.score(), (Score{0, 0, 1}));
    }
};

NOUGHTS_TEST(SessionTest)
#include "SessionTest.moc"
