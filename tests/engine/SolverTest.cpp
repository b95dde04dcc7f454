#include "engine/search/Solver.h"

#include "engine/games/rows/lines/LinePosition.h"
#include "engine/games/rows/solver/RowSolver.h"
#include "engine/search/Level.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <deque>
#include <set>

using namespace noughts;
using namespace noughts::test;

namespace {

Verdict solved(const Board& board, RowSolver& solver, std::uint64_t nodes = 20'000'000)
{
    Budget budget({.nodes = nodes}, {});
    return solver.measure(board, solver.solve(board, budget), budget);
}

Value valueOf(const QString& game, std::uint64_t nodes = 20'000'000)
{
    Budget budget({.nodes = nodes}, {});
    return Solver(Solver::ampleMemory).solve(boardOf(game), budget).value;
}

QString codeOf(const Verdict& verdict)
{
    return QString("?LDW").at(static_cast<int>(verdict.value)) +
           (verdict.plies ? QString::number(*verdict.plies) : "");
}

/// Random moves that mostly keep the game undecided, until few enough cells are left.
Board contestedPosition(const Rules& rules, int freeCells, Rng& random)
{
    Board board(rules);
    for (int tries = 0; board.ply() < rules.cellCount() - freeCells; ++tries) {
        if (tries > 3 * rules.cellCount())
            return contestedPosition(rules, freeCells, random);
        std::ignore = board.play(pickAny(board.freeCells(), random));
        if (board.isOver() ||
            (tries < 2 * rules.cellCount() && !LinePosition(board).forcedCells().empty()))
            board.takeBack();
    }
    return board;
}

/// The verdict's value, length and move are all as exhaustive search has them.
bool isRight(Board board, const Verdict& verdict, PlainSearch& plain)
{
    const Mark mover = board.toMove();
    const int plies = verdict.plies.value_or(Rules::maxCells);
    const Mark winner = verdict.value == Value::Win ? mover : opponent(mover);
    if (verdict.value == Value::Draw) {
        return !plain.wins(board, mover, plies) && !board.play(*verdict.move) &&
               !plain.wins(board, opponent(mover), plies);
    }
    return verdict.plies && plain.wins(board, winner, plies) &&
           !plain.wins(board, winner, plies - 2) && !board.play(*verdict.move) &&
           plain.wins(board, winner, plies - 1) &&
           (plies < 3 || !plain.wins(board, winner, plies - 3));
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithExhaustiveSearchUnderEachPruningRule()
    {
        constexpr Pruning none{false, false, false, false, false, false, false, false};
        std::deque<RowSolver> solvers;
        solvers.emplace_back(Solver::modestMemory);
        solvers.emplace_back(Solver::modestMemory, none);
        for (const auto rule :
             {&Pruning::potential, &Pruning::pairing, &Pruning::zones, &Pruning::domination,
              &Pruning::symmetry, &Pruning::forks, &Pruning::freeThreats, &Pruning::blockingOnly}) {
            Pruning alone = none;
            alone.*rule = true;
            solvers.emplace_back(Solver::modestMemory, alone);
        }
        Rng random(1);
        std::map<Value, int> seen;
        for (int sample = 0; sample < samples(3000); ++sample) {
            const Rules rules = randomRules(6, random);
            if (rules.winLength() == 3 && rules.cellCount() > 24)
                continue; // Such a board cannot be filled without a win.
            const Board board = contestedPosition(rules, 5 + randomBelow(7, random), random);
            PlainSearch plain;
            for (RowSolver& solver : solvers) {
                const Verdict verdict = solved(board, solver);
                QVERIFY2(isRight(board, verdict, plain),
                         qPrintable(textOf(board) + " -> " + codeOf(verdict)));
                ++seen[verdict.value];
            }
        }
        for (const Value value : {Value::Win, Value::Draw, Value::Loss})
            QVERIFY(seen[value] > samples(500));
    }

    void pruningChangesNoValueInOpenPositions()
    {
        RowSolver pruned(Solver::modestMemory);
        RowSolver plain(Solver::modestMemory, {.pairing = false,
                                               .zones = false,
                                               .domination = false,
                                               .symmetry = false,
                                               .forks = false,
                                               .freeThreats = false,
                                               .blockingOnly = false});
        Rng random(2);
        for (int sample = 0; sample < samples(300); ++sample) {
            const Rules rules(4 + randomBelow(3, random), 3 + randomBelow(3, random), 4,
                              sample % 3 == 0 ? Overline::DoesNotWin : Overline::Wins);
            const Board board = contestedPosition(rules, 14 + randomBelow(6, random), random);
            QVERIFY2(codeOf(solved(board, pruned)) == codeOf(solved(board, plain)),
                     qPrintable(textOf(board)));
        }
    }

    void agreesWithTheSolvedTables()
    {
        RowSolver solver(Solver::modestMemory);
        for (const SolvedPosition& row :
             solvedPositions("3x3.tsv") + solvedPositions("small-boards.tsv")) {
            const Verdict verdict = solved(boardOf(row.game), solver);
            QVERIFY2(codeOf(verdict) == row.value, qPrintable(row.game + " -> " + codeOf(verdict)));
            QCOMPARE(row.moveValues[nameOf(*verdict.move)], row.value);
        }
    }

    void provesThePublishedResults()
    {
        QStringList wins{"4x4:3", "6x5:4", "5x6:4", "6x6:4"};
        QStringList draws{"4x4:4", "5x5:4", "5x5:5", "6x6:5", "12x12:12"};
        if (isSampledInFull) {
            wins << "9x4:4";
            draws << "8x4:4" << "7x7:5";
        }
        for (const QString& game : wins)
            QCOMPARE(valueOf(game), Value::Win);
        for (const QString& game : draws)
            QCOMPARE(valueOf(game), Value::Draw);
    }

    void saysUnknownRatherThanGuess()
    {
        QCOMPARE(valueOf("7x7:5", 1000), Value::Unknown);
        QCOMPARE(valueOf("15x15:5", 1000), Value::Unknown);
    }

    void bestKeepsTheValueOfEverySmallBoard()
    {
        const auto best = makeSearcher(Level::Best);
        Rng random(1);
        const QList<SolvedPosition> rows = solvedPositions("small-boards.tsv");
        for (qsizetype index = 0; index < rows.size(); index += sampleStep) {
            const SolvedPosition& row = rows[index];
            const QString move =
                nameOf(best->search(boardOf(row.game), {.nodes = 100'000}, random, {}).move);
            QVERIFY2(row.moveValues[move].front() == row.value.front(),
                     qPrintable(row.game + " -> " + move));
        }
    }

    void bestTrapsARandomPlayerAndVariesItsPlay()
    {
        constexpr int games = samples(4000);
        const auto best = makeSearcher(Level::Best);
        Rng random(1);
        for (const auto& [side, least] : {std::pair{Mark::X, 0.985}, {Mark::O, 0.90}}) {
            int wins = 0;
            std::set<Cell> firstMoves;
            for (int game = 0; game < games; ++game) {
                Board board;
                while (!board.isOver()) {
                    QVERIFY(!board.play(board.toMove() == side
                                            ? best->search(board, {}, random, {}).move
                                            : pickAny(board.freeCells(), random)));
                }
                QVERIFY(board.outcome().result != winFor(opponent(side)));
                wins += static_cast<int>(board.outcome().result == winFor(side));
                firstMoves.insert(board.moves()[static_cast<int>(side)]);
            }
            qInfo("won %d of %d", wins, games);
            QVERIFY(wins >= (least - (isSampledInFull ? 0 : 0.04)) * games);
            QVERIFY(firstMoves.size() >= 4);
        }
    }
};

NOUGHTS_TEST(SolverTest)
#include "SolverTest.moc"
