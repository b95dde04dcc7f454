#include "engine/game/Contest.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

/// Undo and redo on a clock, and the first moves of renju.
class ClockTest : public QObject {
    Q_OBJECT

    static bool playAfter(Contest& contest, GameClock::Time thought, const char* move)
    {
        contest.clock.spend(contest.actor(), thought);
        return !contest.play({.cell = cellOf(move)});
    }

private slots:
    void undoTakesBackAnIncrementThatIsLongerThanTheMainTime()
    {
        Contest contest(gameOf("9x9"), {6s, 30s});
        QVERIFY(playAfter(contest, 1s, "e5") && playAfter(contest, 0s, "e6"));
        contest.undo();
        contest.undo();
        QCOMPARE(contest.clock.leftFor(Mark::X), 5s);
        QVERIFY(playAfter(contest, 0s, "d5"));
        QCOMPARE(contest.clock.leftFor(Mark::X), 35s);
    }

    void anIncrementThatHasBeenSpentIsOwed()
    {
        Contest contest(gameOf("9x9"), {6s, 30s});
        QVERIFY(playAfter(contest, 0s, "e5") && playAfter(contest, 0s, "e6"));
        contest.clock.spend(Mark::X, 26s);
        contest.undo();
        contest.undo();
        QVERIFY(!contest.clock.hasRunOut(Mark::X));
        QVERIFY(playAfter(contest, 0s, "d5"));
        QCOMPARE(contest.clock.leftFor(Mark::X), 10s);
    }

    void noRunOfStepsGivesMoreThanTheMovesOnTheBoardHaveEarned()
    {
        const TimeControl control{6s, 30s};
        Rng random(1);
        for (int game = 0; game < 50; ++game) {
            Contest contest(gameOf("15x15"), control);
            std::array<GameClock::Time, 2> spent{};
            for (int step = 0; step < 60 && !contest.ending().isOver(); ++step) {
                const Mark actor = contest.actor();
                const auto thought = contest.clock.leftFor(actor) * randomBelow(9, random) / 10;
                contest.clock.spend(actor, thought);
                spent.at(static_cast<int>(actor)) += thought;
                if (const int choice = randomBelow(5, random); choice < 2)
                    contest.undo();
                else if (choice == 2)
                    contest.redo();
                else
                    QVERIFY(!contest.play({.cell = pickAny(contest.board().freeCells(), random)}));
                for (const Mark side : {Mark::X, Mark::O}) {
                    const int seat = static_cast<int>(side);
                    const int moves = (contest.board().ply() + 1 - seat) / 2;
                    QVERIFY(!contest.clock.hasRunOut(side));
                    QCOMPARE(contest.clock.leftFor(side) - contest.clock.owedBy(side),
                             control.time + moves * control.increment - spent.at(seat));
                }
            }
        }
    }

    void aTurnThatIsRedoneHasTheTimeThatItWasLeftWith()
    {
        Contest contest(gameOf("9x9"), TimeControl::perMove(30s));
        QVERIFY(playAfter(contest, 1s, "e5") && playAfter(contest, 1s, "e6"));
        contest.clock.spend(Mark::X, 25s);
        contest.undo();
        contest.undo();
        QCOMPARE(contest.clock.leftFor(Mark::X), 30s);
        contest.redo();
        contest.redo();
        QCOMPARE(contest.clock.leftFor(Mark::X), 5s);
        QVERIFY(playAfter(contest, 1s, "e7") && playAfter(contest, 1s, "e8"));
        QCOMPARE(contest.clock.leftFor(Mark::X), 30s);
    }

    void timeThatUndoesALossIsPaidBack()
    {
        GameClock clock{{10s, 3s}};
        clock.spend(Mark::X, 10s);
        clock.revive(Mark::X);
        QCOMPARE(clock.leftFor(Mark::X), 2s);
        clock.press(Mark::X);
        QCOMPARE(clock.leftFor(Mark::X), 3s);
    }

    void nobodyPassesInTheFirstThreeMoves()
    {
        const Step pass{.cell = passMove};
        for (const char* early : {"", "h8", "h8 h9", "x=h8 o=h9", "h8 pass"})
            QCOMPARE(Contest(gameOf(QString("15x15:renju ") + early)).check(pass), Refusal::NoPass);
        for (const char* later : {"h8 h9 i9", "x=h8i9 o=h9 turn=o"})
            QVERIFY(!Contest(gameOf(QString("15x15:renju ") + later)).check(pass));
    }

    void aRecordKeepsAnEarlyPass()
    {
        Contest contest(gameOf("15x15:renju pass h8"));
        contest.undo();
        contest.undo();
        contest.redo();
        contest.redo();
        QCOMPARE(textOf(contest.board()), "15x15:5:renju pass h8");
    }
};

NOUGHTS_TEST(ClockTest)
#include "ClockTest.moc"
