#include "engine/search/Minimax.h"
#include "engine/search/Solver.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class MinimaxCutShortTest : public QObject {
    Q_OBJECT

private slots:
    void aLossThatItSeesIsReal_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("count");
        QTest::newRow("gravity") << "6x5:4:gravity" << 1000;
        QTest::newRow("misere") << "4x4:3:misere" << 100;
    }

    void aLossThatItSeesIsReal()
    {
        QFETCH(const QString, game);
        QFETCH(const int, count);
        Rng random(1);
        Solver solver;
        int losses = 0;
        for (int sample = 0; sample < samples(count); ++sample) {
            const Board board = randomGame(boardOf(game).rules(), 4 + sample % 8, random).board();
            if (board.isOver())
                continue;
            Budget ample({}, {});
            const bool isLost = solver.solve(board, ample).value == Value::Loss;
            for (std::uint64_t nodes = 1; nodes < 1000; nodes += 1 + nodes / 8) {
                Budget budget({.nodes = nodes}, {});
                const Opinion opinion = Minimax(Strength::Full).think(board, budget, random);
                const bool seesLoss = opinion.pliesToEnd && opinion.score < 0;
                QVERIFY2(isLost || !seesLoss, qPrintable(textOf(board)));
                losses += static_cast<int>(seesLoss);
            }
        }
        QVERIFY(losses > 0);
    }
};

NOUGHTS_TEST(MinimaxCutShortTest)
#include "MinimaxCutShortTest.moc"
