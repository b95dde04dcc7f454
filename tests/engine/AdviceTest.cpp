#include "engine/coach/Analysis.h"
#include "engine/coach/BetterMove.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Puzzle.h"
#include "engine/coach/Review.h"
#include "tests/support/Fixtures.h"
#include "tests/support/LevelGames.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

/// The coach advises only what it has checked, however little it may search.
class AdviceTest : public QObject {
    Q_OBJECT

    static Review reviewOf(const Game& game, std::uint64_t nodes, int openingMarks = 0)
    {
        Judge judge;
        Budget budget({.nodes = nodes}, {});
        return review(game, judge, budget, {}, openingMarks);
    }

    /// Whether the other side then wins within this many plies.
    bool losesWithin(const Board& board, Cell move, int plies)
    {
        const Board next = after(board, move);
        if (next.isOver())
            return winnerOf(next.outcome().result) == next.toMove();
        Budget budget({.nodes = 100'000}, {});
        return m_solver.winsWithin(next, next.toMove(), plies, budget).isWin;
    }

    bool losesNeedlessly(const Board& board, Cell move)
    {
        return losesWithin(board, move, 1) &&
               std::ranges::any_of(board.allowedCells(),
                                   [&](Cell other) { return !losesWithin(board, other, 1); });
    }

    static QByteArray describe(const Board& board, Cell move)
    {
        return (textOf(board) + ", then " + nameOf(move)).toUtf8();
    }

    Solver m_solver;
    std::vector<Game> m_games;

private slots:
    void initTestCase()
    {
        Rng random(1);
        for (const QString rules : {"15x15", "15x15:renju", "15x15:caro", "9x9:5:exact", "6x6:4"})
            m_games.push_back(
                gameBetween(Level::Medium, Level::Novice, gameOf(rules).rules(), random));
    }

    void noBetterMoveLosesSoon()
    {
        int advised = 0;
        for (Game game : m_games) {
            for (const std::uint64_t nodes : {1, 100, 1000, 10'000, 60'000}) {
                for (int ply = 0; const ReviewedMove& move : reviewOf(game, nodes).moves) {
                    game.seek(ply++);
                    if (const auto better = move.better()) {
                        ++advised;
                        QVERIFY2(!losesWithin(game.board(), *better, 3),
                                 describe(game.board(), *better));
                    }
                }
            }
        }
        QCOMPARE_GT(advised, 10);
    }

    void aRefutedMoveGivesWayToOneThatHolds()
    {
        const Board board = boardOf("15x15 x=g8h8i8 o=g9h9 turn=o");
        Judge judge;
        Budget budget({}, {});
        std::vector ruledOut{cellOf("a1")};
        const BetterMove found =
            checkBetterMove(board, {.best = cellOf("i9")}, ruledOut, 2000, judge, budget);
        QVERIFY(found.isChecked);
        QVERIFY((QStringList{"f8", "j8"}.contains(nameOf(*found.opinion.best))));
        QCOMPARE(ruledOut.at(1), cellOf("i9"));

        Budget little({.nodes = 100}, {});
        QVERIFY(!checkBetterMove(board, found.opinion, ruledOut, 2000, judge, little).isChecked);
    }

    void nothingIsSaidWithoutTimeToLook()
    {
        const Review found = reviewOf(gameOf("15x15 h8 a1 i9 a3 g9 o1 h10 o3"), 100);
        QCOMPARE(found.uncheckedMoves(), 8);
        QVERIFY(std::ranges::none_of(found.moves, &ReviewedMove::isSlip));
        QVERIFY(found.mainLessons().empty() && !found.decidingMove && !found.slide);
    }

    void aUsualReviewHasTimeForEveryMoveOfAShortGame()
    {
        for (const QString text : {"15x15 h8 a1", "15x15:renju h8 h9 o1"}) {
            const Game game = gameOf(text);
            const Review found = reviewOf(game, *reviewLimits(game).nodes);
            QCOMPARE(found.uncheckedMoves(), 0);
            QVERIFY(found.moves.back().better());
        }
    }

    void noMoveIsRecommendedInALostGame()
    {
        // O can block one of the threes, and loses to the other.
        const Review found = reviewOf(gameOf("15x15 x=e8f8g8h8c3d3e3 o=d8 turn=o a15 i8"), 20'000);
        QCOMPARE(found.moves[0].fault, ReviewedMove::Fault::IgnoredFour);
        QCOMPARE(found.moves[0].better(), std::nullopt);
        QVERIFY(!found.decidingMove);
        QCOMPARE(found.lostStart.value().side, Mark::O);
        QVERIFY(found.lostStart->isProved && found.lostStart->isSetup);
    }

    void anOpeningCanBeLostForEitherSide()
    {
        const Game game = gameOf("15x15:5:exact h8 a1 i8 a15 j8 g8 i9 o1");
        const Review found = reviewOf(game, 200'000, 5);
        QCOMPARE(found.lostStart.value().side, Mark::O);
        QVERIFY(!found.lostStart->isSetup && !found.decidingMove && !found.moves[5].isSlip());
        QVERIFY(!reviewOf(game, 20'000).lostStart);
        QCOMPARE(reviewOf(gameOf("3x3 x=a1 o=b1 b2"), 20'000).lostStart.value().side, Mark::O);
        QCOMPARE(reviewOf(gameOf("3x3 x=b1 o=a1b2c1 a3"), 20'000).lostStart.value().side, Mark::X);
        QVERIFY(!reviewOf(gameOf("3x3 x=a1 o=b2 c3"), 20'000).lostStart);
    }

    void aLosingPassIsNotGood()
    {
        for (const QString text :
             {"3x3 a1 pass", "15x15 h8 h9 i8 i9 j8 pass", "15x15:renju h8 h9 i8 i9 j8 pass",
              "3x3 a1 b1 b2 pass", "15x15:renju x=e8f8g8h8 turn=o pass"})
            QVERIFY2(reviewOf(gameOf(text), 60'000).moves.back().isSlip(), qPrintable(text));
        QVERIFY(!reviewOf(gameOf("3x3 pass"), 60'000).moves.back().isSlip());
    }

    void theNextBestMoveIsKnownToLoseWhereItIgnoresAFour()
    {
        const Board board = boardOf("15x15 x=e8f8g8h8 o=d8f9g9 turn=o");
        Judge judge;
        Budget budget({.nodes = 0}, {});
        QVERIFY(judge.assessWithout(board, cellOf("i8"), budget).seemsLost());
    }

    void hastyHintsValuesAndPuzzlesDoNotLoseAtOnce()
    {
        Judge judge;
        for (Game game : m_games) {
            for (int ply = game.length() / 2; ply < game.length(); ++ply) {
                game.seek(ply);
                const Board& board = game.board();
                for (const std::uint64_t nodes : {1, 100, 2000}) {
                    Budget ofHint({.nodes = nodes}, {});
                    Budget ofValues = ofHint;
                    Budget ofPuzzle = ofHint;
                    for (const Cell move : {findHint(board, judge, ofHint).move,
                                            analyse(board, judge, ofValues).front().move})
                        QVERIFY2(!losesNeedlessly(board, move), describe(board, move));
                    if (const auto puzzle = puzzleFromSlip(game, ply, judge, ofPuzzle)) {
                        const Cell answer = puzzle->solution.moves.front().move;
                        QVERIFY2(!losesWithin(board, answer, 3), describe(board, answer));
                    }
                }
            }
        }
    }

    void aPuzzleNeedsAnAnswerThatWasChecked()
    {
        const Game game = gameOf("15x15 h8 h9 g7 i9 j6 j9 a1");
        Judge judge;
        Budget little({.nodes = 100}, {});
        QVERIFY(!puzzleFromSlip(game, 6, judge, little));
        Budget enough({.nodes = 100'000}, {});
        QCOMPARE(nameOf(puzzleFromSlip(game, 6, judge, enough).value().solution.cells().at(0)),
                 "g9");
    }
};

NOUGHTS_TEST(AdviceTest)
#include "AdviceTest.moc"
