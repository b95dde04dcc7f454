
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

namespace {

bool someContinuationWins(Board& board)
{
    if (board.isOver())
        return board.outcome().result != Result::Draw;
    return std::ranges::any_of(board.freeCells(), [&](Cell cell) {
        std::ignore = board.play(cell);
        const bool wins = someContinuationWins(board);
        board.takeBack();
        return wins;
    });
}

} // namespace

class DeadPositionTest : public QObject {
    Q_OBJECT

private slots:
    void aGameThatIsOverOrJustBegunIsNotDead()
    {
        QVERIFY(!boardOf("3x3:3").isDead());
        QVERIFY(!boardOf("26x3:26").isDead());
        QVERIFY(!boardOf("3x3:3 a1 a2 b1 b2 c1").isDead());
        QVERIFY(!boardOf("3x3:3 b2 a1 a2 c2 b1 b3 c3 c1 a3").isDead());
    }

    void anOpenLineNeedsEnoughMoves()
    {
        // Only the top row is open, and neither side has four moves left.
        QVERIFY(boardOf("4x3:4 a1 b1 a2 b2 c1 d1").isDead());
        QVERIFY(!boardOf("4x3:4 a1 b1 a2 b2 c1").isDead());
    }

    void agreesWithPlayingEveryContinuation()
    {
        Rng random(1);
        int dead = 0;
        int alive = 0;
        for (int sample = 0; sample < samples(20'000); ++sample) {
            const Rules rules = randomRules(5, random);
            Board board =
                randomGame(rules, rules.cellCount() - 1 - randomBelow(6, random), random).board();
            if (board.isOver())
                continue;
            const bool isDead = !someContinuationWins(board);
            QVERIFY2(board.isDead() == isDead, qPrintable(textOf(board)));
            ++(isDead ? dead : alive);
        }
        QVERIFY(dead > samples(100) && alive > samples(100));
    }
};

NOUGHTS_TEST(DeadPositionTest)
#include "DeadPositionTest.moc"
