#include "engine/coach/Attempt.h"
#include "engine/coach/PuzzleStock.h"
#include "engine/coach/Rating.h"
#include "engine/coach/WinPuzzle.h"
#include "engine/search/Level.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/ShapeCheck.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

class PuzzleTest : public QObject {
    Q_OBJECT

    Puzzle puzzleFor(const QString& rules, Puzzle::Theme theme, int rating)
    {
        // A rare theme is now and then not found in one go.
        std::optional<Puzzle> found;
        for (int tries = 0; tries < 4 && !found; ++tries) {
            Budget budget({.nodes = 300'000}, {});
            found =
                findPuzzle(gameOf(rules).rules(), {rating, theme, true}, m_judge, budget, m_random);
        }
        return found.value();
    }

    Attempt tried(const Puzzle& puzzle, const Board& board, Cell move)
    {
        Budget budget({.nodes = 30'000}, {});
        return attempt(puzzle, board, move, m_judge, budget);
    }

    Judge m_judge;
    Rng m_random{1};

private slots:
    void theLastMoveOfASolutionThatStopsEarlyIsRight()
    {
        Puzzle puzzle{.game = gameOf("15x15:5 h8 a1")};
        puzzle.solution.moves = {factsOf(puzzle.game.board(), cellOf("h9"))};
        puzzle.solution.winner = Mark::X;
        Judge judge;
        Budget budget({.nodes = 100}, {});
        const Attempt made = attempt(puzzle, puzzle.game.board(), cellOf("h9"), judge, budget);
        QVERIFY(made.isRight && !made.reply);
    }

    void winsAreOfTheirThemeAndCanBePlayedOut()
    {
        using enum Puzzle::Theme;
        for (const auto& [rules, theme, rating] : {std::tuple{"15x15", QuickWin, 700},
                                                   {"15x15", WinByFours, 1000},
                                                   {"15x15:renju", LongWin, 1300},
                                                   {"5x5:4", LongWin, 800}}) {
            const Puzzle puzzle = puzzleFor(rules, theme, rating);
            Board board = puzzle.game.board();
            QCOMPARE(puzzle.theme, theme);
            QCOMPARE(puzzle.solution.winner, board.toMove());
            QVERIFY(holds(puzzle.solution, board));
            QVERIFY(theme != WinByFours || puzzle.solution.kind == WinKind::Fours);
            const std::vector<Cell> line = puzzle.solution.cells();
            QCOMPARE(line.size() > (board.rules().winLength() == 5 ? 5 : 3), theme != QuickWin);
            for (std::size_t ply = 0; ply + 1 < line.size(); ply += 2) {
                QCOMPARE(tried(puzzle, board, line[ply]).reply, line[ply + 1]);
                board = after(after(board, line[ply]), line[ply + 1]);
            }
        }
    }

    void inADefenceEveryOtherMoveLosesAndIsRefuted()
    {
        for (const QString rules : {"3x3", "5x5:4", "15x15"}) {
            const Puzzle puzzle = puzzleFor(rules, Puzzle::Theme::Defence, 700);
            const Board& board = puzzle.game.board();
            const Mark other = opponent(board.toMove());
            const std::vector<Cell> cells = board.allowedCells();
            const Cell holding = puzzle.solution.moves.front().move;
            QVERIFY(tried(puzzle, board, holding).isRight);
            for (std::size_t index = 0; index < cells.size(); index += 1 + cells.size() / 20) {
                Board next = after(board, cells[index]);
                if (rules == "3x3")
                    QCOMPARE(PlainSearch().wins(next, other, 9), cells[index] != holding);
                const Attempt outcome = tried(puzzle, board, cells[index]);
                QCOMPARE(outcome.isRight, cells[index] == holding);
                QVERIFY(outcome.isRight ||
                        (outcome.refutation.winner == other && holds(outcome.refutation, next)));
            }
        }
    }

    void aHigherRatingGetsALongerWin()
    {
        // Blocks lengthen a win without making it harder, so one pair may be alike.
        constexpr int pairs = 3;
        int ratingGained = 0;
        std::ptrdiff_t pliesGained = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            const Puzzle easy = puzzleFor("15x15", Puzzle::Theme::LongWin, 900);
            const Puzzle hard = puzzleFor("15x15", Puzzle::Theme::LongWin, 1700);
            ratingGained += hard.rating - easy.rating;
            pliesGained += std::ssize(hard.solution.moves) - std::ssize(easy.solution.moves);
        }
        QCOMPARE_GT(ratingGained, 400 * pairs);
        QCOMPARE_GE(pliesGained, 2 * pairs);
    }

    void theHardEndHasOnlyLongWins()
    {
        const Rules rules = gameOf("renju").rules();
        QCOMPARE(themesFor(rules, 2400), std::vector{Puzzle::Theme::LongWin});
        for (const QString game : {"gomoku", "renju"}) {
            for (const int rating : {2000, 2400, 2700}) {
                const Puzzle puzzle = puzzleFor(game, Puzzle::Theme::LongWin, rating);
                QCOMPARE_LE(std::abs(puzzle.rating - rating), 120);
                QVERIFY(holds(puzzle.solution, puzzle.game.board()));
            }
            QCOMPARE_GT(puzzleFor(game, Puzzle::Theme::LongWin, 5000).rating, 2700);
        }
    }

    void theStockIsRatedByTheFormulaAndWins()
    {
        for (const QString game : {"gomoku", "renju"}) {
            const std::vector<Puzzle> stock = puzzleStock::all(gameOf(game).rules());
            QCOMPARE_GT(stock.size(), 200U);
            for (int index = 0; const Puzzle& puzzle : stock) {
                const auto ratingWith = [&](int decoys) {
                    return puzzleOfWin(puzzle.game, {}, puzzle.solution, decoys).rating;
                };
                QVERIFY(puzzle.rating >= ratingWith(0) && puzzle.rating <= ratingWith(10));
                Board end = puzzle.game.board();
                for (const Cell move : puzzle.solution.cells())
                    QVERIFY(!end.play(move));
                QCOMPARE(winnerOf(end.outcome().result), puzzle.game.board().toMove());
                if (index++ % 50 != 0)
                    continue;
                Budget budget({.nodes = 1'000'000}, {});
                const Board next = after(puzzle.game.board(), puzzle.solution.cells().front());
                QCOMPARE(m_judge.solver().solve(next, budget).value, Value::Loss);
            }
        }
    }

    void aStockedPuzzleComesAgainOnlyAfterAllTheOthers()
    {
        PuzzleWish wish{2800, Puzzle::Theme::LongWin};
        for (;;) {
            const Board board =
                puzzleStock::pick(Rules::gomoku(), wish, m_random).value().game.board();
            const std::uint64_t key = board.canonicalKey(board.rules().symmetries());
            if (std::ranges::count(wish.seen, key) > 0) {
                QCOMPARE(key, wish.seen.front());
                break;
            }
            wish.seen.push_back(key);
        }
        QCOMPARE(std::ssize(wish.seen),
                 std::ranges::count_if(puzzleStock::all(Rules::gomoku()), [](const Puzzle& each) {
                     return std::abs(each.rating - 2800) <= 120;
                 }));
    }

    void aForcedFoulEndsOnACellThatBlackMayNotTake()
    {
        QCOMPARE(std::ranges::count(themesFor(Rules::gomoku()), Puzzle::Theme::ForcedFoul), 0);
        const Puzzle puzzle = puzzleFor("renju", Puzzle::Theme::ForcedFoul, 1000);
        Board board = puzzle.game.board();
        QCOMPARE(board.toMove(), Mark::O);
        const std::vector<Cell> line = puzzle.solution.cells();
        bool wasForbidden = false;
        for (const Cell move : line) {
            wasForbidden = wasForbidden || board.foulAt(line.back());
            QVERIFY(!board.play(move));
        }
        QVERIFY(wasForbidden);
        QCOMPARE(board.outcome().result, Result::OWins);
    }

    void anOwnMistakeAsksForABetterMove()
    {
        const Game game = gameOf("3x3 a1 b1 c1 b2");
        Budget budget({.nodes = 100'000}, {});
        const Puzzle hold = puzzleFromSlip(game, 1, m_judge, budget).value();
        QVERIFY(!hold.asksForWin());
        QVERIFY(tried(hold, hold.game.board(), cellOf("b2")).isRight);
        QCOMPARE(tried(hold, hold.game.board(), cellOf("b1")).refutation.winner, Mark::X);
        QVERIFY(puzzleFromSlip(game, 2, m_judge, budget).value().asksForWin());
        QVERIFY(!puzzleFromSlip(gameOf("3x3 a1 b1 b2 c1"), 3, m_judge, budget));
        for (const QString winsToo : {"3x3 a1 b1 b2 c3 a2", "3x3 a1 b1 b2 c3 a3"})
            QVERIFY(!puzzleFromSlip(gameOf(winsToo), 4, m_judge, budget));
    }

    void aSlowerWinIsNotTheOneAskedFor()
    {
        Budget budget({.nodes = 100'000}, {});
        const Game game = gameOf("15x15:5 h8 a1 i8 a3 j8 a5 k8 a7");
        const Puzzle puzzle{.game = game,
                            .assessment = m_judge.assess(game.board(), budget),
                            .solution = playOut(game.board(), m_judge, budget)};
        QVERIFY(tried(puzzle, game.board(), cellOf("g8")).isRight);
        const Attempt idle = tried(puzzle, game.board(), cellOf("o15"));
        QVERIFY(!idle.isRight && idle.isRoundabout);
    }

    void aRatingFindsThePlayersLevel()
    {
        constexpr double strength = 1400;
        Rating rating;
        for (int round = 0; round < 200; ++round) {
            const double chance = 1 / (1 + std::pow(10, (rating.value - strength) / 400));
            rating =
                rating.after(rating.value, randomBelow(1000, m_random) < 1000 * chance ? 1 : 0);
        }
        QCOMPARE_LT(std::abs(rating.value - strength), 150);
    }

    void levelsRiseAlongEveryLadder()
    {
        for (const QString text : {"3x3", "4x4:3", "6x6:4", "9x9:5", "15x15", "19x19:6"}) {
            const Rules rules = gameOf(text).rules();
            int below = 0;
            for (const Level level : ladderFor(rules))
                QCOMPARE_LT(std::exchange(below, ratingOf(level, rules)), ratingOf(level, rules));
        }
    }
};

NOUGHTS_TEST(PuzzleTest)
#include "PuzzleTest.moc"
