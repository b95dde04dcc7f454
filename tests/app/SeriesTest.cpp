#include "app/play/Series.h"

#include "tests/support/Fixtures.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

namespace {

constexpr auto xWins = "a1 a2 b1 b2 c1";

struct StoredSeries {
    Sandbox sandbox;
    Store store;
    PlayerFactory factory{1};
    Series series{store, factory, Series::Keeping::Listed};
    Table& table = series.table();

    explicit StoredSeries(const Lineup& players = Lineup::of({}, {}), const QString& game = "3x3")
    {
        series.start(gameOf(game), players);
    }

    void play(const QString& moves) const
    {
        for (const QString& move : moves.split(u' '))
            table.humanOnTurn()->choose(cellOf(move));
    }

    /// What is shown at once must be what the store then says.
    Score score()
    {
        const auto shown = series.score();
        series.refreshScore();
        store.flush();
        return !shown || shown == series.score() ? series.score().value() : Score{-1, -1, -1};
    }
};

} // namespace

class SeriesTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundCountsOnce()
    {
        StoredSeries played;
        played.play(xWins);
        for (int repeat = 0; repeat < 3; ++repeat) {
            played.table.undo();
            QCOMPARE(played.score(), Score{});
            played.table.redo();
            QCOMPARE(played.score(), (Score{1, 0, 0}));
        }
        played.table.undo();
        played.play("c3 c2");
        played.series.nextRound(Game());
        QCOMPARE(played.score(), (Score{0, 1, 0}));
    }

    void onlyARoundFromTheEmptyBoardCounts()
    {
        StoredSeries played;
        played.play("a1 a2 b1");
        played.series.nextRound(gameOf("3x3 a1"));
        played.play("a2 b1 b2 c1");
        QCOMPARE(played.series.round().standing, Round::Standing::Practice);
        played.series.nextRound(gameOf(QString("3x3 ") + xWins));
        played.table.undo();
        played.play("c1");
        QCOMPARE(played.series.round().standing, Round::Standing::Practice);
        played.series.nextRound(Game());
        QCOMPARE(played.score(), Score{});
    }

    void theScoreFollowsThePlayer()
    {
        StoredSeries played;
        played.series.setTurnTaking({true, true});
        played.play(xWins);
        QCOMPARE(played.score(), (Score{1, 0, 0}));
        played.series.rename({}, "Ada");
        played.series.nextRound(Game());
        QCOMPARE(played.series.round().players.o.name, "Ada");
        QCOMPARE(played.score(), (Score{0, 1, 0}));
    }

    void scoresAreKeptAndResetApart()
    {
        StoredSeries played;
        const Lineup people = played.series.round().players;
        played.play(xWins);
        played.series.changePlayers({});
        QCOMPARE(played.score(), Score{});
        played.series.start(gameOf("4x4:3"), people);
        played.play(xWins);
        played.series.resetScore();
        played.table.undo();
        played.table.redo();
        played.series.nextRound(gameOf("4x4:3"));
        QCOMPARE(played.score(), Score{});
        played.series.start(Game(), people);
        QCOMPARE(played.score(), (Score{1, 0, 0}));
    }

    void undoingAResetLeavesEarlierResetsAlone()
    {
        StoredSeries played;
        played.play(xWins);
        played.series.nextRound(Game());
        played.series.resetScore();
        for (int round = 0; round < 2; ++round) {
            played.series.nextRound(Game());
            played.play(xWins);
        }
        played.series.resetScore();
        played.series.undoReset();
        QCOMPARE(played.score(), (Score{2, 0, 0}));
    }

    void aChangeOfPlayersInPracticeKeepsThePosition()
    {
        StoredSeries played({}, "3x3 b3 a3");
        played.series.changePlayers(Lineup::of({}, {}));
        QCOMPARE(textOf(played.table.board()), "3x3:3 b3 a3");
        QCOMPARE(played.series.round().standing, Round::Standing::Practice);
    }

    void helpAfterTheEndCountsOnlyIfPlayGoesOn()
    {
        StoredSeries played;
        played.play(xWins);
        played.series.noteHelp(played.series.round().id);
        played.table.undo();
        QVERIFY(!played.series.round().hasHints);
        played.play("c1");
        QVERIFY(played.series.round().hasHints);
    }
};

NOUGHTS_TEST(SeriesTest)
#include "SeriesTest.moc"
