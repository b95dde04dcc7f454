#include "engine/game/Contest.h"

#include "engine/records/TermsText.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

/// How a contest ends, and what an undo takes back.
class ContestTest : public QObject {
    Q_OBJECT

    static Step stepOf(const char* text) { return readStep(text).value(); }

private slots:
    void onlyAnOpenGameCanBeDeclaredOver()
    {
        Contest contest(gameOf("3x3 b2 a1"));
        contest.undo();
        QVERIFY(contest.declare(Ending::resignationBy(Mark::O)));
        QVERIFY(!contest.canRedo());
        QVERIFY(!contest.declare(Ending::agreedDraw()));
        QCOMPARE(contest.ending(), Ending::resignationBy(Mark::O));
        QCOMPARE(contest.play(stepOf("c3")), Refusal::GameOver);

        Contest won(gameOf("3x3 a1 a2 b1 b2 c1"));
        QVERIFY(!won.declare(Ending::resignationBy(Mark::X)));
        QCOMPARE(won.ending().result, Result::XWins);
    }

    void aProgramsIllegalMoveForfeits()
    {
        Contest contest(gameOf("3x3 b2"));
        contest.playOrForfeit(stepOf("a1"));
        QVERIFY(!contest.ending().isOver());
        contest.playOrForfeit(stepOf("a1"));
        QCOMPARE(contest.ending(), Ending::forfeitBy(Mark::X));
        QCOMPARE(contest.game.length(), 2);
    }

    void aProgramsFoulIsPlayedAndLoses()
    {
        Contest contest(gameOf("15x15:5:renju g8 a1 i8 a3 h7 a5 h9 a7"));
        QCOMPARE(contest.play(stepOf("h8")), Refusal::Forbidden);
        QVERIFY(!contest.ending().isOver());
        contest.playOrForfeit(stepOf("h8"));
        QCOMPARE(contest.ending(), (Ending{Result::OWins, Ending::Reason::Foul}));
        QCOMPARE(contest.game.length(), 9);
    }

    void takingBackGoesToThePlayersLastTurn_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<Mark>("player");
        QTest::addColumn<int>("plies");
        QTest::newRow("with the reply") << "3x3 b2 a1 c3 a3" << Mark::X << 2;
        QTest::newRow("before the reply") << "3x3 b2 a1 c3 a3" << Mark::O << 3;
        QTest::newRow("either player") << "3x3 b2 a1 c3" << Mark::None << 2;
        QTest::newRow("a lost game") << "3x3 a1 a2 b1 b2 c1" << Mark::O << 3;
        QTest::newRow("no move yet") << "3x3 b2" << Mark::O << 1;
    }

    void takingBackGoesToThePlayersLastTurn()
    {
        QFETCH(QString, game);
        QFETCH(Mark, player);
        QFETCH(int, plies);
        const Contest before(gameOf(game));
        QCOMPARE(before.canTakeBack(player), plies < before.game.length());
        Contest contest = before;
        contest.takeBack(player);
        QCOMPARE(contest.game.cursor(), plies);
        contest.redoToTurnOf(player);
        QCOMPARE(contest, before);
    }

    void redoStopsAtThePlayersNextTurn()
    {
        Contest contest(gameOf("3x3 b2 a1 c3 a3 a2"));
        contest.game.seek(0);
        contest.redoToTurnOf(Mark::X);
        QCOMPARE(contest.game.cursor(), 2);
        contest.redoToTurnOf(Mark::None);
        QCOMPARE(contest.game.cursor(), 3);
    }

    void takingBackFollowsAPlayerThroughASwap()
    {
        Contest contest(Terms{Rules::gomoku(), OpeningRule::Swap2});
        for (const char* step : {"h8", "h9", "j10"})
            QVERIFY(!contest.play(stepOf(step)));
        QVERIFY(!contest.hasActed(Mark::O));
        // The second player takes X, so the first moves next, as O.
        for (const char* step : {"x", "a1"})
            QVERIFY(!contest.play(stepOf(step)));

        Contest forFirst = contest;
        forFirst.takeBack(Mark::X);
        QCOMPARE(forFirst.stepsTaken(), 4);
        QVERIFY(forFirst.opening.isSwapped());
        contest.takeBack(Mark::O);
        QCOMPARE(contest.stepsTaken(), 3);
        QVERIFY(!contest.opening.isSwapped());
    }

    void aDeclaredEndingIsTakenBackByItself()
    {
        Contest contest(gameOf("3x3 b2"));
        const Contest open = contest;
        contest.declare(Ending::agreedDraw());
        QVERIFY(contest.canTakeBack(Mark::O));
        contest.takeBack(Mark::X);
        QCOMPARE(contest, open);
    }

    void takingBackALossOnTimeLendsTime()
    {
        Contest contest(gameOf("3x3 b2"), {1min});
        QVERIFY(!contest.isOutOfTime());
        contest.clock.spend(Mark::O, 1min);
        QVERIFY(contest.isOutOfTime());
        contest.declare(Ending::timeoutOf(Mark::O));
        QVERIFY(!contest.isOutOfTime());
        contest.takeBack(Mark::O);
        QCOMPARE(contest.clock.leftFor(Mark::O), 12s);
        QVERIFY(!contest.ending().isOver());
    }
};

NOUGHTS_TEST(ContestTest)
#include "ContestTest.moc"
