#include "engine/coach/Analysis.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Puzzle.h"
#include "engine/coach/Review.h"
#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/lines/LinePosition.h"
#include "engine/search/Instinct.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Suite.h"

#include <set>

using namespace noughts;
using namespace noughts::test;
using Reason = Hint::Reason;

namespace {

/// The position with these further marks, for either side in any order, as a grid for the checks
/// below.
struct Sketch {
    Rules rules;
    std::map<Cell, Mark> marks;

    explicit Sketch(const Board& board) : rules(board.rules())
    {
        for (const Cell cell : board.moves())
            marks[cell] = board.at(cell);
    }

    Sketch with(Cell cell, Mark mark) const
    {
        Sketch next = *this;
        next.marks[cell] = mark;
        return next;
    }

    std::vector<Cell> cellsWhere(const std::function<bool(Cell)>& holds) const
    {
        std::vector<Cell> cells = Board(rules).freeCells();
        std::erase_if(cells, [&](Cell cell) { return marks.contains(cell) || !holds(cell); });
        return cells;
    }

    bool wins(Cell cell, Mark mark) const
    {
        return std::ranges::any_of(lineDirections, [&](Direction direction) {
            int length = 1;
            for (const int sign : {-1, 1}) {
                for (Cell next = stepped(cell, direction, sign);
                     marks.contains(next) && marks.at(next) == mark;
                     next = stepped(next, direction, sign))
                    ++length;
            }
            return RowRules(rules).runWins(Mark::X, length, false);
        });
    }

    std::vector<Cell> winsOf(Mark mark) const
    {
        return cellsWhere([&](Cell cell) { return wins(cell, mark); });
    }
    bool forks(Cell cell, Mark mark) const { return with(cell, mark).winsOf(mark).size() > 1; }
    bool hasFork(Mark mark) const
    {
        return !cellsWhere([&](Cell cell) { return forks(cell, mark); }).empty();
    }
};

int openLinesAt(const Board& board, Cell cell)
{
    const LinePosition position(board);
    return static_cast<int>(
        std::ranges::count_if(position.lines().through(board.rules().indexOf(cell)), [&](int line) {
            return position.isOpen(Mark::X, line) || position.isOpen(Mark::O, line);
        }));
}

bool isTrue(const Hint& hint, const Board& board)
{
    const Mark own = board.toMove();
    const Mark other = opponent(own);
    const Sketch now(board);
    const Sketch next = now.with(hint.move, own);
    const auto [column, row] = hint.move;
    Board played = after(board, hint.move);
    switch (hint.reason) {
    case Reason::Wins:
        return now.wins(hint.move, own);
    case Reason::Blocks:
        return now.wins(hint.move, other);
    case Reason::Forks:
        return now.forks(hint.move, own);
    case Reason::ForcesWin:
        return hint.count > 4 || PlainSearch().wins(played, own, 2 * hint.count - 2);
    case Reason::StopsFork:
        return now.hasFork(other) && !next.hasFork(other);
    case Reason::StopsForkByThreat:
        return now.hasFork(other) && !next.forks(next.winsOf(own).at(0), other);
    case Reason::PreparesFork:
        return next.hasFork(own);
    case Reason::Centre:
        return hint.move == Cell{1, 1};
    case Reason::OppositeCorner:
        return column != 1 && row != 1 && board.at({2 - column, 2 - row}) == other;
    case Reason::Corner:
        return column != 1 && row != 1;
    case Reason::Side:
        return (column == 1) != (row == 1);
    case Reason::ForcesFoul:
    case Reason::CannotBlock:
    case Reason::Passes:
    case Reason::OnlySafeCell:
    case Reason::OnlyDraw:
    case Reason::KeepsDraw:
    case Reason::LooksBest:
        return false; // These are for renju, or for other games.
    case Reason::MostLines:
    case Reason::SomeLines:
        break;
    }
    const bool isMost =
        now.cellsWhere([&](Cell cell) { return openLinesAt(board, cell) > hint.count; }).empty();
    return hint.count == openLinesAt(board, hint.move) &&
           isMost == (hint.reason == Reason::MostLines);
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void analysisAgreesWithEveryMoveOfTheSolvedTables()
    {
        const auto rows = solvedPositions("3x3.tsv") + solvedPositions("small-boards.tsv");
        QCOMPARE(rows.size(), 4960);
        for (const SolvedPosition& row : rows) {
            Budget budget({.nodes = 2'000'000}, {});
            const std::vector<MoveValue> moves = analyse(boardOf(row.game), m_judge, budget);
            QCOMPARE(std::ssize(moves), row.moveValues.size());
            for (const MoveValue& move : moves) {
                const QString found = QString("?LDW").at(static_cast<int>(move.value)) +
                                      (move.plies ? QString::number(*move.plies) : "");
                QVERIFY2(found == row.moveValues[nameOf(move.move)],
                         qPrintable(row.game + " -> " + nameOf(move.move) + '=' + found));
            }
        }
    }

    void everyHintIsGoodAndItsReasonTrue()
    {
        std::set<Reason> reasons;
        for (const SolvedPosition& row :
             solvedPositions("3x3.tsv") + solvedPositions("small-boards.tsv").mid(0, 320)) {
            Budget budget({.nodes = 1'000'000}, {});
            const Board board = boardOf(row.game);
            const Hint hint = findHint(board, m_judge, budget);
            QVERIFY2(row.moveValues[nameOf(hint.move)].front() == row.value.front() &&
                         isTrue(hint, board),
                     qPrintable(row.game));
            reasons.insert(hint.reason);
        }
        QCOMPARE(reasons.size(), static_cast<std::size_t>(Reason::SomeLines) + 1);
    }

    void reviewNamesTheBlundersAndNothingElse()
    {
        Budget budget({}, {});
        const Review found = review(gameOf("3x3:3 a1 b1 c1 b2 b3"), m_judge, budget);
        QStringList blunders;
        for (const ReviewedMove& move : found.moves) {
            if (move.grade == ReviewedMove::Grade::Blunder)
                blunders << nameOf(move.move);
        }
        QCOMPARE(blunders, (QStringList{"b1", "c1"}));
        QCOMPARE(found.moves[1].better(), cellOf("b2"));
        for (const Cell cell : boardOf("3x3 a1 b1").freeCells()) {
            QCOMPARE(mends(found.moves[2], boardOf("3x3 a1 b1"), cell, m_judge, budget),
                     (QStringList{"a2", "b2", "a3"}.contains(nameOf(cell))));
        }
    }

    void reviewFindsWhereAGomokuGameWasLost()
    {
        Budget budget({.nodes = 300'000}, {});
        const Game game = gameOf("15x15:5 h8 h9 j8 i7 h6 i8 i9 a1 j10 a2 k11 l12 g7");
        const Review found = review(game, m_judge, budget);
        QCOMPARE(moverAfter(found.decidingMove.value()), Mark::O);
        QVERIFY(found.moves[*found.decidingMove].better());
        QVERIFY(!found.refutation.empty());
    }

    void puzzlesHoldAgainstPlainSearch()
    {
        Rng random(1);
        for (const auto& [text, plies] : {std::pair{"3x3", 1},
                                          {"3x3", 3},
                                          {"4x4:3", 5},
                                          {"5x4:4", 5},
                                          {"5x5:4:exact", 7},
                                          {"9x9:5", 3}}) {
            for (int sample = 0; sample < 3; ++sample) {
                Budget budget({.nodes = 20'000'000}, {});
                const auto puzzle =
                    findPuzzle(gameOf(text).rules(), {.plies = plies}, m_judge, budget, random);
                QVERIFY2(puzzle, text);
                Board board = puzzle->game.board();
                const Mark own = board.toMove();
                PlainSearch plain;
                QVERIFY(!plain.wins(board, own, plies - 2));
                for (const Cell cell : board.freeCells()) {
                    Board next = after(board, cell);
                    QCOMPARE(plain.wins(next, own, plies - 1),
                             cell == puzzle->solution.cells().front());
                }
                for (const Cell move : puzzle->solution.cells())
                    QVERIFY(!board.play(move));
                QCOMPARE(board.outcome().result, winFor(own));
                QCOMPARE(std::ssize(puzzle->solution.moves), plies);
            }
        }
    }

    void saysWhenTheRulesHaveNoSuchPuzzle()
    {
        Rng random(1);
        Budget budget({}, {});
        QVERIFY(!findPuzzle({}, {.plies = 7}, m_judge, budget, random));
    }

private:
    Judge m_judge;
};

NOUGHTS_TEST(CoachTest)
#include "CoachTest.moc"
