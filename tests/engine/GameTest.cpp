#include "engine/game/Score.h"
#include "engine/games/rows/lines/LinePosition.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <set>

using namespace noughts;
using namespace noughts::test;

namespace {

void playEveryGame(Board& board, int key, Score& games, std::set<int>& positions)
{
    positions.insert(key);
    games = games + Score::of(board.outcome().result);
    for (const Cell cell : board.freeCells()) {
        const int bit = 2 * board.rules().indexOf(cell) + board.ply() % 2;
        if (!board.play(cell)) {
            playEveryGame(board, key | 1 << bit, games, positions);
            board.takeBack();
        }
    }
}

/// Looks at the whole board, and shares no code with the referee.
std::set<Cell> scanForWinningCells(const Board& board)
{
    const Rules& rules = board.rules();
    std::set<Cell> winning;
    for (const Cell start : board.moves()) {
        const auto isSame = [&](Cell cell) {
            return rules.contains(cell) && board.at(cell) == board.at(start);
        };
        for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            std::vector<Cell> run;
            for (Cell cell = start; isSame(cell); cell = {cell.column + dx, cell.row + dy})
                run.push_back(cell);
            const bool isWhole = !isSame({start.column - dx, start.row - dy});
            const auto excess = std::ssize(run) - rules.winLength();
            if (isWhole && (excess == 0 || (excess > 0 && !rules.isExact())))
                winning.insert(run.begin(), run.end());
        }
    }
    return winning;
}

std::set<Cell> winningCellsOf(const Board& board)
{
    std::set<Cell> cells;
    for (const Run& run : board.outcome().lines)
        std::ranges::copy(run.cells(), std::inserter(cells, cells.end()));
    return cells;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void countsEveryGameOf3x3()
    {
        Board board;
        Score games;
        std::set<int> positions;
        playEveryGame(board, 0, games, positions);
        QCOMPARE(games, (Score{131'184, 77'904, 46'080}));
        QCOMPARE(games.x + games.o + games.draws, 255'168);
        QCOMPARE(positions.size(), 5'478U);
    }

    void winCheckAgreesWithAWholeBoardScan()
    {
        Rng random(1);
        for (int sample = 0; sample < 1500; ++sample) {
            Board board(randomRules(sample % 50 == 0 ? 26 : 9, random));
            while (!board.isOver()) {
                const Mark mover = board.toMove();
                QVERIFY(!board.play(pickAny(board.freeCells(), random)));
                const std::set<Cell> expected = scanForWinningCells(board);
                QVERIFY2(winningCellsOf(board) == expected, qPrintable(textOf(board)));
                const Result unwon = board.freeCells().empty() ? Result::Draw : Result::Open;
                QCOMPARE(board.outcome().result, expected.empty() ? unwon : winFor(mover));
            }
        }
    }

    void opponentsSeeTheSameWinsAsTheReferee()
    {
        Rng random(2);
        for (int sample = 0; sample < 3000; ++sample) {
            const Rules rules = randomRules(9, random);
            Board board =
                randomGame(rules, 1 + randomBelow(rules.cellCount(), random), random).board();
            board.takeBack();
            std::vector<int> expected;
            for (const Cell cell : board.freeCells()) {
                if (!board.play(cell) && !board.outcome().lines.empty())
                    expected.push_back(rules.indexOf(cell));
                board.takeBack();
            }
            QCOMPARE(LinePosition(board).winningCells(board.toMove()), expected);
        }
    }

    void refusesWithAReasonAndChangesNothing()
    {
        Game game = gameOf("3x3:3 a1 a2 b1 b2 c1");
        QCOMPARE(game.play(cellOf("c3")), Refusal::GameOver);
        game.undo();
        const Game before = game;
        QCOMPARE(game.play(cellOf("a1")), Refusal::Taken);
        for (const Cell cell : {Cell{3, 0}, {0, 3}, {-1, 0}, {0, -1}})
            QCOMPARE(game.play(cell), Refusal::OffBoard);
        QCOMPARE(game, before);
    }

    void aWinOnTheLastCellIsAWin()
    {
        QCOMPARE(boardOf("3x3:3 a1 b1 c1 a2 b2 c2 b3 a3 c3").outcome().result, Result::XWins);
    }

    void anOverlineWinsOnlyWhereAllowed()
    {
        const QString moves = " a1 a3 b1 c3 d1 e3 c1";
        QCOMPARE(boardOf("5x5:3" + moves).outcome().lines.at(0).length, 4);
        QVERIFY(!boardOf("5x5:3" + moves).overline());
        QVERIFY(!boardOf("5x5:3:exact" + moves).isOver());
        QCOMPARE(boardOf("5x5:3:exact" + moves).overline(), (Run{{0, 0}, {1, 0}, 4}));
    }

    void historyIsAListAndACursor()
    {
        Game game = gameOf("3x3:3 a1 a2 b1 b2 c1");
        game.seek(-5);
        QCOMPARE(game.board(), Board());
        QCOMPARE(game.finalResult(), Result::XWins);
        game.seek(99);
        QVERIFY(game.board().isOver());
        game.seek(2);
        QVERIFY(!game.play(cellOf("c3")));
        QCOMPARE(game, gameOf("3x3:3 a1 a2 c3"));
    }

    void rulesStayWithinTheLimits()
    {
        QCOMPARE(Rules::check(2, 3, 3), RulesFault::Side);
        QCOMPARE(Rules::check(3, 27, 3), RulesFault::Side);
        QCOMPARE(Rules::check(5, 3, 6), RulesFault::WinLength);
        QCOMPARE(Rules::check(5, 3, 2), RulesFault::WinLength);
        QVERIFY(!Rules::check(3, 26, 26));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Rules(3, 3, 4));
    }
};

NOUGHTS_TEST(GameTest)
#include "GameTest.moc"
