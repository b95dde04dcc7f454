#include "app/trainer/Commands.h"
#include "engine/coach/PuzzleGames.h"
#include "engine/coach/PuzzleStock.h"
#include "engine/coach/WinPuzzle.h"
#include "engine/records/GameText.h"

#include <iostream>
#include <map>
#include <set>

namespace noughts::trainer {
namespace {

/// Finds long wins by walking back from the ends of games. Only seeds and node limits steer it.
class LongWinCollector {
public:
    LongWinCollector(const Rules& rules, std::uint64_t seed) : m_rules(rules), m_random(seed) {}

    /// A game gives one puzzle at most, since a second would give the first away.
    std::optional<Puzzle> fromNextGame()
    {
        constexpr int mostInAHundred = 50;
        const auto start = startOfWin(lifelikeGame(m_rules, m_minimax, m_budget, m_random));
        if (!start || !m_seen.insert(start->board().canonicalKey(m_rules.symmetries())).second)
            return std::nullopt;
        // More work finds shorter ways, so the first look must leave some room.
        const auto glance = puzzleAt(*start, 20'000);
        if (!glance || glance->rating < leastRating + 200)
            return std::nullopt;
        auto puzzle = puzzleAt(*start, 120'000);
        if (!puzzle || puzzle->rating < leastRating || puzzle->rating > mostRating ||
            isRoundabout(*puzzle) || ++m_counts[puzzle->rating / 100] > mostInAHundred)
            return std::nullopt;
        return puzzle;
    }

private:
    static constexpr int leastRating = puzzleStock::leastRating;
    static constexpr int mostRating = 3000;

    /// The earliest position from which the winner is proved to win, unless that proof is short.
    std::optional<Game> startOfWin(Game game)
    {
        constexpr std::uint64_t nodes = 5000;
        constexpr int fewestPlies = 17;
        if (winnerOf(game.finalResult()) != opponent(game.board().toMove()))
            return std::nullopt;
        std::optional<Game> start;
        for (int ply = game.length() - 3; ply > 0; ply -= 2) {
            game.seek(ply);
            game.truncate();
            const Verdict verdict = m_budget.within(
                1, nodes, [&] { return m_judge.solver().solve(game.board(), m_budget); });
            if (verdict.value != Value::Win)
                break;
            if (verdict.mostPlies >= fewestPlies)
                start = game;
        }
        return start;
    }

    std::optional<Puzzle> puzzleAt(const Game& game, std::uint64_t nodes)
    {
        const Board& board = game.board();
        const Continuation win =
            m_budget.within(1, nodes, [&] { return playOut(board, m_judge, m_budget); });
        if (win.winner != board.toMove() || win.moves.front().blocked.hasFour())
            return std::nullopt;
        const auto decoys = decoysOf(board, win, m_judge.solver(), m_budget);
        return decoys ? std::optional(puzzleOfWin(game, {}, win, *decoys)) : std::nullopt;
    }

    /// Whether a longer search sees a win that is more than two moves quicker than the solution.
    bool isRoundabout(const Puzzle& puzzle)
    {
        constexpr std::uint64_t nodes = 50'000;
        constexpr int slack = 4;
        const Opinion opinion = m_budget.within(
            1, nodes, [&] { return m_minimax.think(puzzle.game.board(), m_budget, m_random); });
        return opinion.pliesToEnd &&
               *opinion.pliesToEnd + slack < std::ssize(puzzle.solution.moves);
    }

    Rules m_rules;
    Rng m_random;
    Judge m_judge;
    Minimax m_minimax{Strength::Full};
    Budget m_budget{{}, {}};
    std::set<std::uint64_t> m_seen;
    /// How many have been kept in each hundred points of rating.
    std::map<int, int> m_counts;
};

void declareHardPuzzles(Arguments& arguments)
{
    arguments.addOption("games", "How many to look through, of each game (default 1000).", "N");
    arguments.addSeedOption();
}

void runHardPuzzles(const Arguments& arguments)
{
    LongWinCollector gomoku(Rules::gomoku(), arguments.seed());
    LongWinCollector renju(readGameText("15x15:5:renju").game.rules(), arguments.seed());
    const qint64 games = arguments.number("games", 1, 1'000'000).value_or(1000);
    for (qint64 game = 1; game <= games; ++game) {
        for (LongWinCollector* collector : {&gomoku, &renju}) {
            if (const auto puzzle = collector->fromNextGame())
                std::cout << puzzleStock::lineOf(*puzzle) << '\n' << std::flush;
        }
        std::cerr << game << " of " << games << '\r';
    }
}

} // namespace

TrainerCommand hardPuzzlesCommand()
{
    return {"hard-puzzles", "Print a stock of long wins in gomoku and renju.", declareHardPuzzles,
            runHardPuzzles};
}

} // namespace noughts::trainer
