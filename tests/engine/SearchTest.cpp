#include "engine/search/Level.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <set>

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

namespace {

QString moveOf(Level level, const QString& game, std::uint64_t seed, std::uint64_t nodes = 20'000)
{
    Rng random(seed);
    return nameOf(makeSearcher(level)->search(boardOf(game), {.nodes = nodes}, random, {}).move);
}

std::set<QString> movesOf(Level level, const QString& game, std::uint64_t nodes = 20'000)
{
    std::set<QString> moves;
    for (int seed = 0; seed < 40; ++seed)
        moves.insert(moveOf(level, game, seed, nodes));
    return moves;
}

/// From Easy on, each wins and blocks on the spot.
constexpr auto sensibleLevels = std::span(allLevels).subspan(static_cast<int>(Level::Easy));

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void bestWinsSoonestAndLosesLatestOn3x3()
    {
        const auto positions = solvedPositions("3x3.tsv");
        QCOMPARE(positions.size(), 4520);
        for (std::uint64_t seed = 0; const SolvedPosition& row : positions) {
            const QString move = moveOf(Level::Best, row.game, ++seed, 1'000'000);
            QVERIFY2(row.moveValues[move] == row.value, qPrintable(row.game + " -> " + move));
        }
    }

    void everyLevelWinsRatherThanBlocks()
    {
        for (const Level level : sensibleLevels) {
            QCOMPARE(movesOf(level, "3x3:3 a1 a2 b1 b2"), std::set<QString>{"c1"});
            QCOMPARE(movesOf(level, "15x15:5 a1 a2 b1 b2 c1 c2 d1 d2"), std::set<QString>{"e1"});
        }
    }

    void everyLevelBlocks()
    {
        for (const Level level : sensibleLevels) {
            QCOMPARE(movesOf(level, "3x3:3 a1 b2 b1"), std::set<QString>{"c1"});
            QCOMPARE(movesOf(level, "15x15:5 a1 h8 b1 h9 c1 i8 d1"), std::set<QString>{"e1"});
        }
    }

    void noLevelTakesAnOverlineForAWin()
    {
        for (const Level level : sensibleLevels)
            QCOMPARE(movesOf(level, "9x9:4:exact a1 a9 b1 b9 d1 c9 e1 i5"),
                     std::set<QString>{"d9"});
    }

    void easyTakesTheCellOnTheMostLines()
    {
        QCOMPARE(movesOf(Level::Easy, "3x3:3"), std::set<QString>{"b2"});
        QCOMPARE(movesOf(Level::Easy, "3x3:3 b2"), (std::set<QString>{"a1", "a3", "c1", "c3"}));
    }

    void bestAnswersAnOpenThree()
    {
        const QString move = moveOf(Level::Best, "15x15:5 h8 a1 i8 o1 j8", 1);
        QVERIFY2(move == "g8" || move == "k8", qPrintable(move));
    }

    void mctsFindsTheOnlyDefence()
    {
        QCOMPARE(movesOf(Level::Mcts, "3x3:3 a1", 5'000), std::set<QString>{"b2"});
    }

    void equalMovesVaryWithTheSeedAlone()
    {
        for (const Level level : allLevels) {
            QVERIFY(movesOf(level, "3x3:3 b2", 2'000).size() > 1);
            QCOMPARE(moveOf(level, "9x9:5 e5", 7, 500), moveOf(level, "9x9:5 e5", 7, 500));
        }
    }

    void bestOpensRenjuInTheCentre()
    {
        QCOMPARE(movesOf(Level::Best, "15x15:5:renju", 500), std::set<QString>{"h8"});
    }

    void everyLevelMovesLegallyOnAnyBoardEvenIfStopped()
    {
        Rng random(3);
        for (int sample = 0; sample < 120; ++sample) {
            const Rules rules = randomRules(26, random);
            Board board =
                randomGame(rules, 1 + randomBelow(rules.cellCount(), random), random).board();
            board.takeBack();
            std::stop_source stop;
            if (sample % 2 == 0)
                stop.request_stop();
            for (const Level level : allLevels) {
                const Cell move = makeSearcher(level)
                                      ->search(board, {.nodes = 30}, random, stop.get_token())
                                      .move;
                QVERIFY2(!Board(board).play(move), qPrintable(textOf(board)));
            }
        }
    }

    void thinkingEndsWhenTheClockSaysSo()
    {
        for (const Level level : {Level::Best, Level::Mcts}) {
            std::chrono::steady_clock::time_point now;
            Limits limits{.time = 100ms, .clock = [&now] { return now += 1ms; }};
            limits.usesBook = false;
            Rng random(1);
            makeSearcher(level)->search(boardOf("15x15:5 h8 i9"), limits, random, {});
            QVERIFY(now.time_since_epoch() >= 40ms);
            QVERIFY(now.time_since_epoch() <= 110ms);
        }
    }

    void onAClockBestSavesTimeOnClearMovesAndSpendsItOnHardOnes()
    {
        const auto timeFor = [](const Board& board, Level level = Level::Best) {
            std::chrono::steady_clock::time_point now;
            const Limits limits{
                .time = 100ms, .clock = [&now] { return now += 1ms; }, .longestTime = 300ms};
            Rng random(1);
            makeSearcher(level)->search(board, limits, random, {});
            return now.time_since_epoch();
        };
        const Game game = gameOf("15x15:5 h2 h5 h4 f6 i6 f5 i5 i4 j6 k7 g6 h6 j5 f4 f3 h8 i2 g2");
        std::set<std::chrono::nanoseconds> times;
        for (Board board = game.board(); board.ply() > 2; board.takeBack())
            times.insert(timeFor(board));
        QVERIFY(std::ranges::any_of(times, [](auto time) { return time > 40ms && time < 80ms; }));
        QVERIFY(*times.rbegin() > 130ms);
        QVERIFY(*times.rbegin() <= 310ms);
        // The solver and Monte Carlo cannot tell a hard move from a clear one.
        QVERIFY(timeFor(boardOf("8x8:5 d4")) <= 110ms);
        QVERIFY(timeFor(game.board(), Level::Mcts) <= 110ms);
    }
};

NOUGHTS_TEST(SearchTest)
#include "SearchTest.moc"
