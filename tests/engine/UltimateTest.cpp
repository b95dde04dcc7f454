#include "engine/coach/Hint.h"
#include "engine/coach/Review.h"
#include "engine/games/ultimate/UltimateMinimax.h"
#include "engine/search/general/GeneralSolver.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TrustedSearch.h"

#include <hwy/targets.h>

using namespace noughts;
using namespace noughts::test;

namespace {

using ultimate::Position;

int linesFrom(const Position& position, int depth)
{
    int lines = 0;
    position.forEachMove([&](ultimate::Move move) {
        lines += depth == 1 ? 1 : linesFrom(position.after(move), depth - 1);
    });
    return lines;
}

Board emptyUltimate(int sample)
{
    return boardOf(sample % 2 == 0 ? "ultimate" : "ultimate:majority");
}

/// An open position from a random game, with no more than this many cells left to play on.
Board ultimateEnding(int sample, int room, Rng& random)
{
    Board board = emptyUltimate(sample);
    while (board.isOver() || Position(board).room() > room)
        board = board.isOver() ? emptyUltimate(sample)
                               : after(board, pickAny(board.legalCells(), random));
    return board;
}

int boardsWonBy(Mark side, const Board& board)
{
    return static_cast<int>(std::ranges::count_if(
        board.regions(), [&](const Region& region) { return winnerOf(region.result) == side; }));
}

bool winsSmallBoard(const Board& board, Cell move)
{
    return boardsWonBy(board.toMove(), after(board, move)) > boardsWonBy(board.toMove(), board);
}

bool areTrueOf(const MoveFacts& facts, const Board& board)
{
    const RegionFacts& regions = *facts.regions;
    const Board next = after(board, facts.move);
    const auto winsBoard = [&](Cell reply) { return winsSmallBoard(next, reply); };
    const auto winsGame = [&](Cell reply) {
        return winnerOf(after(next, reply).outcome().result) == next.toMove();
    };
    const auto isBest = [&](Cell reply) {
        return facts.isTooLate ? winsGame(reply) : winsBoard(reply);
    };
    const std::vector<Cell> replies = next.allowedCells();
    std::set<Cell> boards;
    for (const Cell reply : replies)
        boards.insert(Region::centreOf(reply));
    return (regions.deed == RegionFacts::Deed::Wins) == winsSmallBoard(board, facts.move) &&
           regions.endsGame == next.isOver() &&
           regions.destination ==
               (boards.size() == 1 ? std::optional(*boards.begin()) : std::nullopt) &&
           facts.isTooLate == std::ranges::any_of(replies, winsGame) &&
           (regions.bestReply ? isBest(*regions.bestReply)
                              : std::ranges::none_of(replies, winsBoard));
}

} // namespace

class UltimateTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void theLinesOfPlayAreThosePublished()
    {
        const Position empty(boardOf("ultimate"));
        int depth = 0;
        for (const int lines : {81, 720, 6336, 55'080, 473'256})
            QCOMPARE(linesFrom(empty, ++depth), lines);
    }

    void bitboardsAgreeWithTheReferee()
    {
        Rng random(1);
        for (int sample = 0; sample < samples(200); ++sample) {
            Board board = emptyUltimate(sample);
            Position position(board);
            while (!board.isOver()) {
                QVERIFY(!position.isOver());
                QCOMPARE(linesFrom(position, 1), std::ssize(board.legalCells()));
                QCOMPARE(position.key(), Position(board).key());
                QCOMPARE(position.room(), Position(board).room());
                const Cell move = pickAny(board.legalCells(), random);
                QVERIFY(position.allows(ultimate::Move::at(move)));
                position = position.after(ultimate::Move::at(move));
                QVERIFY(!board.play(move));
            }
            const Mark winner = winnerOf(board.outcome().result);
            QVERIFY(position.isOver());
            QCOMPARE(position.result(),
                     winner == Mark::None ? 0 : (winner == board.toMove() ? 1 : -1));
        }
    }

    void scoresAreTheSameByAnyWayAndOnAnyProcessor()
    {
        Rng random(2);
        const auto network = ultimate::Network::builtIn();
        Board board = emptyUltimate(1);
        std::vector<std::pair<Position, int>> scores;
        ultimate::Accumulator travelled(*network, Position(board));
        for (Cell cell = {4, 4}; !board.play(cell) && !board.isOver();
             cell = pickAny(board.legalCells(), random)) {
            const auto move = ultimate::Move::at(cell);
            const Position next = travelled.position().after(move);
            scores.emplace_back(next, travelled.scoreOfNext(move, next));
            travelled = {travelled, move, next};
            QCOMPARE(travelled.score(), scores.back().second);
        }
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const auto& [position, score] : scores)
                QCOMPARE(ultimate::Accumulator(*network, position).score(), score);
        }
    }

    void aDamagedWeightFileIsRefused()
    {
        const auto whole = builtInUltimateWeights();
        for (const auto part : {whole.first(whole.size() - 2), whole.subspan(1), whole.first(3)})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, const ultimate::Network network(part));
    }

    void theSolverAgreesWithOneThatAsksOnlyTheReferee()
    {
        Rng random(3);
        Solver solver;
        GeneralSolver plain(Solver::modestMemory);
        std::set<Value> seen;
        for (int sample = 0; sample < samples(150); ++sample) {
            const Board board = ultimateEnding(sample, 6 + sample % 7, random);
            Budget budget({}, {});
            const Verdict found = solver.measure(board, solver.solve(board, budget), budget);
            const Verdict expected = plain.measure(board, plain.solve(board, budget), budget);
            QVERIFY2(found.value == expected.value && found.plies == expected.plies &&
                         reversed(plain.solve(after(board, *found.move), budget).value) ==
                             found.value,
                     qPrintable(textOf(board)));
            seen.insert(found.value);
        }
        QCOMPARE(seen, (std::set{Value::Loss, Value::Draw, Value::Win}));
    }

    void aSolverThatIsCutShortSaysNothingFalseThenOrLater()
    {
        Rng random(4);
        Solver hurried;
        for (int sample = 0; sample < samples(60); ++sample) {
            const Board board = ultimateEnding(sample, 20, random);
            Budget ample({}, {});
            const Value value = Solver().solve(board, ample).value;
            for (const std::uint64_t nodes : {0, 5, 40, 300, 10'000'000}) {
                Budget budget({.nodes = nodes}, {});
                const Value found = hurried.solve(board, budget).value;
                QVERIFY2(found == value || (found == Value::Unknown && budget.isExhausted()),
                         qPrintable(textOf(board)));
            }
        }
    }

    void anEndThatMinimaxSeesIsReal()
    {
        Rng random(5);
        Solver solver;
        Minimax minimax(Strength::Full);
        int ends = 0;
        for (int sample = 0; sample < samples(100); ++sample) {
            const Board board = ultimateEnding(sample, 25, random);
            Budget budget({.nodes = 3000}, {});
            const auto [move, score, plies] = minimax.think(board, budget, random);
            const Mark winner = score > 0 ? board.toMove() : opponent(board.toMove());
            Budget ample({}, {});
            QVERIFY2(!plies || solver.winsWithin(board, winner, *plies, ample).isWin,
                     qPrintable(textOf(board)));
            ends += static_cast<int>(plies.has_value());
        }
        QVERIFY(ends > samples(100) / 3);
    }

    void aGlanceSeesAWinOnTheCount()
    {
        const Board board =
            boardOf("ultimate:majority e5d6c9h8d4b2d5b6d9a9b9d7c2g4a3c8h5f5h4d3b7f2g6a8"
                    "a6c7h1e2f4g2c6i9i7g1a2b5e4f1h2a7a1b4e8f9h7g7h6e7");
        Rng random(1);
        Budget budget({.nodes = 0}, {});
        QCOMPARE(Minimax(Strength::Full).think(board, budget, random).move, cellOf("i1"));
    }

    void bestBeatsAPlayerWhoTakesWhatIsInSight()
    {
        Rng random(6);
        const std::array players{makeSearcher(Level::Best), makeSearcher(Level::Novice)};
        const int games = samples(20);
        int lead = 0;
        for (int sample = 0; sample < games; ++sample) {
            const int side = sample / 2 % 2;
            Board board = emptyUltimate(sample);
            while (!board.isOver()) {
                Searcher& player = *players.at((board.ply() + side) % 2);
                QVERIFY(!board.play(player.search(board, {.nodes = 500}, random, {}).move));
            }
            if (const Mark winner = winnerOf(board.outcome().result); winner != Mark::None)
                lead += winner == static_cast<Mark>(side) ? 1 : -1;
        }
        QVERIFY(lead >= games * 3 / 4);
    }

    void whatTheCoachSaysOfAMoveIsTrue()
    {
        Rng random(7);
        Judge judge;
        int temptations = 0;
        for (int sample = 0; sample < samples(200); ++sample) {
            const Board board = ultimateEnding(sample, 4 + sample * 7 % 50, random);
            QVERIFY2(areTrueOf(factsOf(board, pickAny(board.legalCells(), random)), board),
                     qPrintable(textOf(board)));
            Budget budget({.nodes = 1000}, {});
            const Hint hint = findHint(board, judge, budget);
            QVERIFY(areTrueOf(hint.facts, board));
            QVERIFY(!hint.tempting || (areTrueOf(*hint.tempting, board) &&
                                       winsSmallBoard(board, hint.tempting->move)));
            temptations += static_cast<int>(hint.tempting.has_value());
        }
        QVERIFY(temptations > 0);
    }

    void aReviewNamesWhatASlipGaveAway()
    {
        using enum ReviewedMove::Fault;
        Rng random(8);
        Judge judge;
        std::set<ReviewedMove::Fault> seen;
        for (int sample = 0; sample < 3; ++sample) {
            Game game = randomGame(emptyUltimate(sample).rules(), 81, random);
            Budget budget({.nodes = 60'000}, {});
            const Review found = review(game, judge, budget);
            for (int ply = 0; ply < game.length(); ++ply) {
                const ReviewedMove::Fault fault = found.moves[ply].fault;
                game.seek(ply + 1);
                const Board& next = game.board();
                const auto winsBoard = [&](Cell reply) { return winsSmallBoard(next, reply); };
                QVERIFY(fault != GaveFreeChoice || !next.dueRegion());
                QVERIFY(fault != GaveBoard || std::ranges::any_of(next.allowedCells(), winsBoard));
                seen.insert(fault);
            }
        }
        QVERIFY(seen.contains(GaveFreeChoice) && seen.contains(GaveBoard));
    }
};

NOUGHTS_TEST(UltimateTest)
#include "UltimateTest.moc"
