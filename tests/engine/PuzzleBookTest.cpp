#include "engine/coach/PuzzleBook.h"

#include "engine/coach/Hint.h"
#include "engine/coach/Rating.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QDate>

#include <set>

using namespace noughts;
using namespace noughts::test;

class PuzzleBookTest : public QObject {
    Q_OBJECT

    static constexpr int daysInBook = 366;

    static std::vector<Puzzle> allPuzzles()
    {
        std::vector<Puzzle> all;
        for (const Rules& rules : puzzleBook::games()) {
            for (int number = 1; number <= puzzleBook::pathLength; ++number)
                all.push_back(puzzleBook::ofPath(rules, number));
        }
        for (int day = 0; day < daysInBook; ++day)
            all.push_back(puzzleBook::ofDay(QDate(2027, 1, 1).toJulianDay() + day));
        return all;
    }

    /// By the referee alone.
    static bool winsByTrial(Board& board, Mark side, int plies)
    {
        if (board.isOver() || plies == 0)
            return winnerOf(board.outcome().result) == side;
        const bool wanted = board.toMove() == side;
        return std::ranges::any_of(board.allowedCells(), [&](Cell cell) {
                   std::ignore = board.play(cell);
                   const bool wins = winsByTrial(board, side, plies - 1);
                   board.takeBack();
                   return wins == wanted;
               }) == wanted;
    }

    static double ratingAfter(const std::vector<RatedRound>& before, const RatedRound& round)
    {
        std::vector<RatedRound> all = before;
        all.push_back(round);
        const std::vector<double> ratings = ratingsOver(all);
        return ratings.back() - ratings.rbegin()[1];
    }

    Solver m_solver;
    Budget m_budget{{}, {}};

private slots:
    void noTwoAreAlikeHoweverTheyAreTurned()
    {
        std::set<std::pair<QString, std::uint64_t>> seen;
        for (const Puzzle& puzzle : allPuzzles()) {
            const Board& board = puzzle.game.board();
            seen.emplace(textOf(Board(board.rules())),
                         board.canonicalKey(board.rules().symmetries()));
        }
        QCOMPARE(std::ssize(seen), 7 * puzzleBook::pathLength + daysInBook);
    }

    void eachPathRisesFromAWinInOne()
    {
        for (const Rules& rules : puzzleBook::games()) {
            int moves = 1;
            QVERIFY(puzzleBook::ofPath(rules, 1).asksForWin());
            for (int number = 1; number <= puzzleBook::pathLength; ++number) {
                const Puzzle puzzle = puzzleBook::ofPath(rules, number);
                QVERIFY(puzzle.game.rules() == rules);
                if (!puzzle.asksForWin())
                    continue;
                const int now = (*puzzle.assessment.verdict.plies + 1) / 2;
                QVERIFY(now == moves || (now == moves + 1 && number > 5));
                moves = now;
            }
            QCOMPARE_GE(moves, 3);
        }
    }

    void renjusPathHasForcedFouls()
    {
        int fouls = 0;
        for (int number = 1; number <= puzzleBook::pathLength; ++number)
            fouls += static_cast<int>(
                puzzleBook::ofPath(gameOf("renju").rules(), number).solution.kind == WinKind::Foul);
        QCOMPARE(fouls, 8);
    }

    void everyAnswerIsProved()
    {
        for (const Puzzle& puzzle : allPuzzles()) {
            const Board& board = puzzle.game.board();
            const QByteArray name = textOf(board).toUtf8();
            if (!puzzle.asksForWin()) {
                for (const Cell cell : board.allowedCells())
                    QVERIFY2(m_solver.solve(after(board, cell), m_budget).value ==
                                 (cell == puzzle.assessment.best ? Value::Draw : Value::Win),
                             name);
                continue;
            }
            const int plies = *puzzle.assessment.verdict.plies;
            QVERIFY2(plies <= 2 ||
                         !m_solver.winsWithin(board, board.toMove(), plies - 2, m_budget).isWin,
                     name);
            Board now = board;
            for (int left = plies; const Cell move : puzzle.solution.cells()) {
                QVERIFY2(m_solver.winsWithin(now, board.toMove(), left--, m_budget).isWin, name);
                now = after(now, move);
            }
        }
    }

    void justTheMovesThatWinInTimeAreAccepted()
    {
        int otherAnswers = 0;
        for (const Rules& rules : puzzleBook::games()) {
            for (int number = 1; number <= puzzleBook::pathLength; ++number) {
                const Puzzle puzzle = puzzleBook::ofPath(rules, number);
                const Board& board = puzzle.game.board();
                const int plies = puzzle.assessment.verdict.plies.value_or(0);
                if (!puzzle.asksForWin() || plies > (rules.cellCount() < 10 ? 7 : 3) ||
                    (rules.cellCount() > 9 && number % 5 != 0))
                    continue;
                for (const Cell cell : board.allowedCells()) {
                    Board next = after(board, cell);
                    // The limit is only felt in looking for what a wrong move leads to.
                    Budget budget({.nodes = rules.cellCount() < 100 ? 100'000 : 300}, {});
                    const Attempt tried = puzzleBook::check(puzzle, board, cell, m_solver, budget);
                    QCOMPARE(tried.isRight, winsByTrial(next, board.toMove(), plies - 1));
                    QCOMPARE(tried.reply.has_value(), tried.isRight && !next.isOver());
                    otherAnswers +=
                        static_cast<int>(tried.isRight && cell != puzzle.assessment.best);
                }
            }
        }
        QCOMPARE_GT(otherAnswers, 10);
    }

    void aHintIsAlwaysARightMove()
    {
        Judge judge;
        QStringList misled;
        for (const Puzzle& puzzle : allPuzzles()) {
            Board board = puzzle.game.board();
            for (bool goesOn = true; goesOn;) {
                Budget budget({.nodes = 50'000}, {});
                const Cell move = findHint(board, judge, budget).move;
                const Attempt tried = puzzleBook::check(puzzle, board, move, m_solver, m_budget);
                if (!tried.isRight)
                    misled << textOf(board);
                if (tried.reply)
                    board = after(after(board, move), *tried.reply);
                goesOn = tried.reply && !board.isOver();
            }
        }
        QCOMPARE(misled.join(", "), "");
    }

    void aDateAloneChoosesTheDaysPuzzle()
    {
        const auto boardOn = [](QDate day) {
            return puzzleBook::ofDay(day.toJulianDay()).game.board();
        };
        QCOMPARE(textOf(boardOn({2027, 1, 1})),
                 "7x6:4:gravity f1 c1 d1 b1 a1 c2 b2 b3 a2 e1 e2 f2 e3 f3 e4 e"
                 "5 g1 a3 g2 g3 d2 f4 f5 b4 g4 g5");
        QCOMPARE(textOf(boardOn({2027, 1, 2})),
                 "9x9:3:ultimate d8 a5 c4 h3 f9 i9 g8 c5 i5 h4 e1 d2 b4 f2 h6 "
                 "e7 e2 d4 c2 g6 b9 e9 e8 f5 i4 h2 e4 d3 b7 d1 a3 b8 d6 c9 h9 "
                 "f7 g1 c3 i8 i6 h8 e5 e6 d7 a1 a2 a6 a7 c1 i1 g2 b5 f4 g3");
        QCOMPARE(textOf(boardOn({2040, 2, 29})),
                 "9x9:3:ultimate e3 d9 c9 g9 a9 b9 f9 h9 d7 a3 a8 a4 b2 e5 d5 "
                 "c6 i9 i7 h3 e8 d4 b3 f7 g2 b5 e4 e1 e2 d6 a7 c2 i4 h1 d3 c8 "
                 "h4 f1 h2 b8 c3 h8 i2 g4 d1 c5 i5 i6 h7 d2 a5 b6 e7 f3 g7");
        for (QDate day(2027, 1, 1); day.year() == 2027; day = day.addDays(1)) {
            QVERIFY(boardOn(day).rules() != boardOn(day.addDays(1)).rules());
            QCOMPARE_LE(puzzleBook::ofDay(day.toJulianDay()).solution.moves.size(), 5U);
        }
    }

    void perfectPlayNeverLowersARating()
    {
        const Game won = gameOf("3x3 a1 a2 b1 b2 c1");
        const std::vector wins(12, RatedRound{won, Mark::X, Level::Novice, Result::XWins});
        QCOMPARE_GT(ratingsOver(wins).back(), ratingOf(Level::Best, {}));
        QCOMPARE_GT(ratingAfter(wins, {won, Mark::X, Level::Beginner, Result::XWins}), 0);
        const Game perfect = gameOf("3x3 b2 a1 c3 a3 a2 c2 b1 b3 c1");
        for (const Level level : ladderFor({}))
            QCOMPARE(ratingAfter(wins, {perfect, Mark::X, level, Result::Draw}), 0);
        // X passes over a win on c1.
        const Game missed = gameOf("3x3 a1 b2 b1 c3 a3 c1 c2 a2 b3");
        QCOMPARE_LT(ratingAfter(wins, {missed, Mark::X, Level::Novice, Result::Draw}), 0);
        QCOMPARE_LT(ratingAfter(wins, {won, Mark::O, Level::Best, Result::XWins}), 0);
    }

    void aLossThatCouldNotBeHelpedCostsNothing()
    {
        Game forced = gameOf("vanishing");
        while (!forced.board().isOver())
            QVERIFY(!forced.play(*m_solver.solve(forced.board(), m_budget).move));
        QCOMPARE(forced.finalResult(), Result::XWins);
        for (const Level level : {Level::Novice, Level::Best})
            QCOMPARE(ratingAfter({}, {forced, Mark::O, level, Result::XWins}), 0);
        // X begins in the centre, which gives the win away.
        QCOMPARE_LT(ratingAfter({}, {gameOf("vanishing b2 a1 b1 a2 b3"), Mark::O, Level::Novice,
                                     Result::XWins}),
                    0);
        const Game dropped = gameOf("gravity d1 a1 d2 a2 d3 b1 d4");
        QCOMPARE(ratingAfter({}, {dropped, Mark::O, Level::Best, Result::XWins}), 0);
    }
};

NOUGHTS_TEST(PuzzleBookTest)
#include "PuzzleBookTest.moc"
