#include "engine/coach/Formation.h"
#include "engine/game/Ending.h"
#include "engine/records/GameText.h"
#include "engine/search/Level.h"
#include "engine/search/Solver.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TrustedSearch.h"

using namespace noughts;
using namespace noughts::test;

class VanishingTest : public QObject {
    Q_OBJECT

    static Verdict verdictOn(const Board& board, Solver& solver)
    {
        Budget budget({.nodes = 1'000'000}, {});
        return solver.solve(board, budget);
    }

    /// Plays on without ending the game, and goes back to positions that have been seen if it can.
    static Board withRepetitions(int plies, Rng& random)
    {
        Board board = boardOf("vanishing");
        while (board.ply() < plies && !board.isOver()) {
            const auto merit = [&](Cell move) {
                const Board next = after(board, move);
                return next.isOver() ? 0 : next.repetitions();
            };
            board = after(board, pickBest(board.legalCells(), merit, random));
        }
        return board;
    }

private slots:
    void theOldestMarkCanNeitherBePlayedOnNorCount()
    {
        const Board board = boardOf("vanishing a1 b2 a2 b1 c3 c2");
        QCOMPARE(board.nextToVanish(), cellOf("a1"));
        QCOMPARE(board.check(cellOf("a1")), Refusal::Taken);
        const Board next = after(board, cellOf("a3"));
        QVERIFY(!next.isOver());
        QCOMPARE(next.at(cellOf("a1")), Mark::None);
    }

    void aSetUpListsTheOldestMarksFirst()
    {
        QCOMPARE(boardOf("vanishing x=c3a1a2 o=b2").nextToVanish(), cellOf("c3"));
        QCOMPARE(textOf(boardOf("vanishing x=c3a1a2")), "3x3:3:vanishing x=c3a1a2");
        QCOMPARE(textOf(boardOf("3x3 x=c3a1a2")), "3x3:3 x=a1a2c3");
        for (const char* text : {"vanishing x=a1a2b1c3", "3x3:3:vanishing:exact"})
            QVERIFY_THROWS_EXCEPTION(RecordError, readGameText(text));
    }

    void theThirdTimeIsADraw()
    {
        // Seven cells in turn, so that each side comes round to the same marks in fourteen plies.
        const QStringList round{"a1", "a2", "b1", "c1", "c2", "b3", "a3"};
        Board board = boardOf("4x4:3:vanishing");
        while (!board.isOver())
            QVERIFY(!board.play(cellOf(round[board.ply() % 7])));
        QCOMPARE(board.ply(), 6 + 2 * 14);
        QCOMPARE(Ending::of(board), (Ending{Result::Draw, Ending::Reason::Repetition}));
    }

    void aGameEndsAtTheLongestLength()
    {
        Rng random(1);
        const Game game = randomGame(boardOf("20x20:9:vanishing").rules(), INT_MAX, random);
        QCOMPARE(game.length(), Rules::maxPlies);
        QCOMPARE(Ending::of(game.board()), (Ending{Result::Draw, Ending::Reason::Length}));
        QVERIFY(readGameText(wholeGameText(game)).game == game);
    }

    void xWinsInThirteenFromAnEdge()
    {
        Solver solver;
        const Verdict verdict = verdictOn(boardOf("vanishing"), solver);
        QCOMPARE(verdict.value, Value::Win);
        QCOMPARE(verdict.plies, 13);
        QCOMPARE((verdict.move->column + verdict.move->row) % 2, 1);
    }

    void aWinThroughAThirdRepetitionIsNoWin()
    {
        constexpr int depth = 7;
        Rng random(2);
        Solver solver;
        int changed = 0;
        for (int sample = 0; sample < samples(100); ++sample) {
            for (Board board = withRepetitions(300, random); board.ply() > 0;) {
                board.takeBack();
                const Verdict fresh = verdictOn(Board(board.rules(), board.position()), solver);
                if (fresh.value == Value::Draw || fresh.plies > depth)
                    continue;
                const Mark side =
                    fresh.value == Value::Win ? board.toMove() : opponent(board.toMove());
                const Verdict verdict = verdictOn(board, solver);
                changed += static_cast<int>(verdict.plies != fresh.plies);
                for (int plies = *fresh.plies; plies <= depth; ++plies)
                    QVERIFY2(winsByForce(board, side, plies) ==
                                 (verdict.value == fresh.value && verdict.plies <= plies),
                             qPrintable(textOf(board)));
            }
        }
        QVERIFY(changed > 0);
    }

    void perfectPlayersBringADrawnGameToAnEnd()
    {
        Rng random(3);
        for (const Level level : {Level::Champion, Level::Best}) {
            const auto player = makeSearcher(level);
            Board board = boardOf("vanishing b2");
            while (!board.isOver())
                board = after(board, player->search(board, {}, random, {}).move);
            QCOMPARE(Ending::of(board).reason, Ending::Reason::Repetition);
            QVERIFY(board.ply() < 300);
        }
    }

    void aLostSideStillBlocks()
    {
        Rng random(1);
        const Board board = boardOf("5x5:3:vanishing b3 a1 c3");
        for (const Level level : {Level::Hard, Level::Champion, Level::Best}) {
            const Cell move = makeSearcher(level)->search(board, {.nodes = 5000}, random, {}).move;
            QVERIFY(move == cellOf("a3") || move == cellOf("d3"));
        }
    }

    void theCoachSeesALineThroughAMarkThatWillVanish()
    {
        const MoveFacts facts = factsOf(boardOf("vanishing x=a1 o=c1a2c3"), cellOf("b1"));
        QCOMPARE(facts.made.kind, Formation::Kind::Unstoppable);
        QCOMPARE(facts.awaited, cellOf("c1"));
    }
};

NOUGHTS_TEST(VanishingTest)
#include "VanishingTest.moc"
