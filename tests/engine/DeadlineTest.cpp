#include "engine/coach/Analysis.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Puzzle.h"
#include "engine/coach/Review.h"
#include "engine/search/Level.h"
#include "tests/support/Allocations.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;
using namespace std::chrono_literals;

namespace {

using Task = std::function<void(const Game&, const Limits&, const std::stop_token&)>;

Task moving(Level level)
{
    return [level](const Game& game, const Limits& limits, const std::stop_token& stop) {
        Rng random(1);
        makeSearcher(level)->search(game.board(), limits, random, stop);
    };
}

Task judging(const std::function<void(const Game&, Judge&, Budget&)>& work)
{
    return [work](const Game& game, const Limits& limits, const std::stop_token& stop) {
        Judge judge;
        Budget budget(limits, stop);
        work(game, judge, budget);
    };
}

const QMap<QString, Task>& everyTask()
{
    static const QMap<QString, Task> tasks{
        {"best", moving(Level::Best)},
        {"mcts", moving(Level::Mcts)},
        {"solve", judging([](const Game& game, Judge& judge, Budget& budget) {
             judge.solver().solve(game.board(), budget);
         })},
        {"hint", judging([](const Game& game, Judge& judge, Budget& budget) {
             findHint(game.board(), judge, budget);
         })},
        {"analyse", judging([](const Game& game, Judge& judge, Budget& budget) {
             analyse(game.board(), judge, budget);
         })},
        {"review", judging([](const Game& game, Judge& judge, Budget& budget) {
             review(game, judge, budget);
         })},
        {"puzzle", judging([](const Game& game, Judge& judge, Budget& budget) {
             Rng random(1);
             findPuzzle(game.rules(), {.plies = 9}, judge, budget, random);
         })}};
    return tasks;
}

/// Each holds the search up in its own way: many free cells, long lines, or many moves to replay.
QList<Game> largeGames()
{
    Rng random(1);
    return {gameOf("26x26:7 m13 n14 m14"), gameOf("26x26:13:exact m13 n14 m14"),
            randomGame({26, 26, 9}, 200, random), randomGame({26, 26, 12}, 560, random),
            randomGame({26, 26, 26}, 400, random)};
}

/// The allocations that a task makes once it has been told to end, at this look at the clock. None
/// if it finishes sooner.
std::optional<std::int64_t> lateWork(const Task& task, const Game& game, int looks, bool isStopped)
{
    std::stop_source stop;
    std::optional<std::int64_t> atTheEnd;
    const auto clock = [&] {
        if (--looks == 0) {
            atTheEnd = allocationsSoFar();
            if (isStopped)
                stop.request_stop();
        }
        return std::chrono::steady_clock::time_point(atTheEnd && !isStopped ? 1h : 0h);
    };
    task(game, {.time = 10ms, .clock = clock}, stop.get_token());
    return atTheEnd ? std::optional(allocationsSoFar() - *atTheEnd) : std::nullopt;
}

} // namespace

class DeadlineTest : public QObject {
    Q_OBJECT

private slots:
    void littleIsDoneAfterTheEnd_data()
    {
        QTest::addColumn<QString>("task");
        QTest::addColumn<bool>("isStopped");
        for (const QString& task : everyTask().keys()) {
            QTest::addRow("%s, out of time", qPrintable(task)) << task << false;
            QTest::addRow("%s, stopped", qPrintable(task)) << task << true;
        }
    }

    void littleIsDoneAfterTheEnd()
    {
        // Listing the lines of the largest board takes some 5,000. That may be done a few times
        // more, but not once for each cell or move.
        constexpr std::int64_t allowance = 40'000;
        QFETCH(QString, task);
        QFETCH(bool, isStopped);
        std::optional<std::int64_t> most;
        for (const Game& game : largeGames()) {
            QVERIFY(!game.board().isOver());
            for (const int looks : {2, 12, 40})
                most = std::max(most, lateWork(everyTask()[task], game, looks, isStopped));
        }
        QVERIFY(most);
        QCOMPARE_LT(*most, allowance);
    }

    void anAnalysisWithNoTimeStillRanksEveryCell()
    {
        const Board board = boardOf("26x26:7 m13 a1 m14 z1 m15 a26 m16 z26 m17 a13 m18 m12");
        Judge judge;
        Budget budget(
            {.time = 0ms, .clock = [] { return std::chrono::steady_clock::time_point(); }}, {});
        const std::vector<MoveValue> moves = analyse(board, judge, budget);
        QCOMPARE(moves.size(), board.freeCells().size());
        QCOMPARE(nameOf(moves.front().move), "m19");
        QCOMPARE(moves.front().value, Value::Win);
        QVERIFY(moves[1].chance > moves.back().chance);
    }

    void runningOutOfNodesLeavesTheProofsThatNeedNone()
    {
        Judge judge;
        Budget budget({.nodes = 0}, {});
        QCOMPARE(judge.assess(boardOf("26x26:13 m13"), budget).verdict.value, Value::Draw);
    }
};

NOUGHTS_TEST(DeadlineTest)
#include "DeadlineTest.moc"
