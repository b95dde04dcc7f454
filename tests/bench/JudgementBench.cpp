#include "engine/coach/Analysis.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Puzzle.h"
#include "engine/coach/Review.h"
#include "engine/games/rows/RowRules.h"
#include "engine/records/GameText.h"
#include "tests/bench/Bench.h"
#include "tests/support/Fixtures.h"
#include "tests/support/LevelGames.h"
#include "tests/support/ShapeCheck.h"

// How right the coach is. Searches are limited by nodes, so the figures repeat on any machine.

namespace noughts::test {
namespace {

/// About what the window gets through in its time for each.
constexpr std::uint64_t nodesOfHint = 300'000;
constexpr std::uint64_t nodesOfValues = 1'000'000;

const std::vector<Rules>& everyRule()
{
    static const std::vector<Rules> rules{Rules::gomoku(),
                                          renjuRules(),
                                          {15, 15, 5, Overline::DoesNotWin},
                                          {15, 15, 5, Overline::Wins, caroReferee()}};
    return rules;
}

/// Under each rule in turn, with the weaker side first every other time round.
std::vector<Game> gamesOf(const std::vector<std::pair<Level, Level>>& pairings, int count)
{
    Rng random(1);
    std::vector<Game> games;
    for (int number = 0; number < count; ++number) {
        auto [x, o] = pairings[number % pairings.size()];
        if (number / everyRule().size() % 2 == 1)
            std::swap(x, o);
        games.push_back(gameBetween(x, o, everyRule()[number % everyRule().size()], random));
    }
    return games;
}

/// The won games among other programs' records, where those are at hand.
std::vector<Game> sharedGames()
{
    std::vector<Game> games;
    for (const QStringList& row : rowsOf(SOURCE_DIR "/../shared/data/records/expected.tsv")) {
        if (row.value(2) == "x" || row.value(2) == "o")
            games.push_back(gameOf(row[1]));
    }
    return games;
}

/// Games between near levels, and shared ones, in turn.
std::vector<Game> closeGames(int count)
{
    using enum Level;
    std::vector<Game> games = gamesOf({{Hard, Medium}, {Expert, Hard}, {Champion, Master}}, count);
    const std::vector<Game> shared = sharedGames();
    for (std::size_t index = 0; index < shared.size() && 2 * index + 1 < games.size(); ++index)
        games[2 * index + index % 2] = shared[index];
    return games;
}

template <typename Work>
auto judged(std::uint64_t nodes, Work work)
{
    Judge judge;
    Budget budget({.nodes = nodes}, {});
    return work(judge, budget);
}

Review reviewOf(const Game& game, ReviewDepth depth)
{
    return judged(*reviewLimits(game, depth).nodes,
                  [&](Judge& judge, Budget& budget) { return review(game, judge, budget); });
}

std::vector<MoveValue> valuesOf(const Board& board)
{
    return judged(nodesOfValues,
                  [&](Judge& judge, Budget& budget) { return analyse(board, judge, budget); });
}

struct Share {
    int hits = 0;
    int total = 0;

    void count(bool isHit)
    {
        hits += static_cast<int>(isHit);
        ++total;
    }
    /// A miss is printed, so that it can be looked into.
    void count(bool isHit, const Board& board)
    {
        count(isHit);
        if (!isHit)
            std::fprintf(stderr, "%s\n", gameText(board).c_str());
    }
    void print(const QString& name) const
    {
        report(QString("%1, of %2").arg(name).arg(total), 100.0 * hits / std::max(total, 1), "%");
    }
};

void checkShapes(const Review& found, Game game, Share& shapes)
{
    for (int ply = 0; const ReviewedMove& move : found.moves) {
        game.seek(ply++);
        const Board& board = game.board();
        if (const MoveFacts facts = factsOf(board, move.move); !facts.made.rows.empty())
            shapes.count(ShapeCheck(board).holds(facts), board);
        if (!move.evidence.moves.empty())
            shapes.count(holds(move.evidence, move.missesWin() ? board : after(board, move.move)),
                         board);
        if (!move.formation.rows.empty())
            shapes.count(isOnBoard(move, board), board);
    }
}

void compareDecidingMoves(ReviewDepth shallow, ReviewDepth deep, int games)
{
    Share agreed;
    for (const Game& game : closeGames(games)) {
        agreed.count(reviewOf(game, shallow).decidingMove == reviewOf(game, deep).decidingMove,
                     game.board());
        agreed.print("same deciding move with eight times the nodes");
    }
}

} // namespace

void benchLessons()
{
    using enum Level;
    std::vector<Game> games =
        gamesOf({{Champion, Beginner}, {Champion, Novice}, {Champion, Medium}}, 48);
    std::ranges::copy(sharedGames(), std::back_inserter(games));
    Share taught;
    Share shapes;
    for (const Game& game : games) {
        const Review found = reviewOf(game, ReviewDepth::Brief);
        if (found.loser != Mark::None)
            taught.count(!found.lessonsOf(found.loser).empty(), game.board());
        checkShapes(found, game, shapes);
    }
    taught.print("lost games with a lesson");
    shapes.print("named shapes and lines that hold");
}

void benchOpinion()
{
    constexpr int positionsInGame = 3;
    Rng random(2);
    Share steady;
    Share agreed;
    Share both;
    for (Game game : closeGames(34)) {
        for (int sample = 0; sample < positionsInGame; ++sample) {
            // One from each third of the game.
            const int third = (game.length() - 4) / positionsInGame;
            game.seek(2 + sample * third + randomBelow(third, random));
            const Board& board = game.board();
            const std::vector<MoveValue> values = valuesOf(board);
            const Cell hint = judged(nodesOfHint, [&](Judge& judge, Budget& budget) {
                return findHint(board, judge, budget).move;
            });
            const auto hinted = std::ranges::find(values, hint, &MoveValue::move);
            const Board next = after(board, values.front().move);
            const double best = values.front().chance;
            const double later = next.isOver() ? best : 1 - valuesOf(next).front().chance;
            const bool isSteady = std::abs(later - best) < 0.2;
            const bool agrees = hinted != values.end() && best - hinted->chance < 0.1;
            if (!isSteady || !agrees) {
                std::fprintf(stderr, "best %.2f, a ply later %.2f, hint %.2f\n", best, later,
                             hinted == values.end() ? 0 : hinted->chance);
            }
            steady.count(isSteady);
            agreed.count(agrees);
            both.count(isSteady && agrees, board);
        }
    }
    steady.print("best values within 20 points a ply later");
    agreed.print("hints within 10 points of the best");
    both.print("positions with both");
}

void benchDeciding()
{
    compareDecidingMoves(ReviewDepth::Usual, ReviewDepth::Deep, 20);
}

void benchDecidingBriefly()
{
    compareDecidingMoves(ReviewDepth::Brief, ReviewDepth::Usual, 30);
}

} // namespace noughts::test
