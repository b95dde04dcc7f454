#include "engine/coach/Puzzle.h"

#include "engine/coach/CoachMethods.h"
#include "engine/coach/OnlyMove.h"
#include "engine/coach/PuzzleGames.h"
#include "engine/coach/PuzzleStock.h"
#include "engine/coach/WinPuzzle.h"
#include "engine/search/Instinct.h"

#include <climits>
#include <utility>

namespace noughts {
namespace {

using PuzzleTheme = Puzzle::Theme;

/// For seeing that a cell will be forbidden.
constexpr int ratingOfFoul = 200;
/// Above this, only long wins will do.
constexpr int hardRating = 1600;

class PuzzleFinder {
public:
    PuzzleFinder(PuzzleWish wish, Judge& judge, Budget& budget)
        : m_wish(std::move(wish)), m_judge(judge), m_budget(budget)
    {
    }

    const std::optional<Puzzle>& closest() const { return m_closest; }
    /// The more games it has looked through, the less it asks.
    bool isContent(int games) const
    {
        constexpr int closeEnough = 70;
        return m_wish.plies ? m_closest.has_value() : distance() <= closeEnough + games;
    }

    /// On a large board, a win comes no earlier than the winner's last few moves.
    void lookForLength(Game game)
    {
        const int plies = *m_wish.plies;
        const int earliest = isSmall(game.rules()) ? 0 : std::max(0, game.length() - 2 * plies - 4);
        for (int ply = earliest; ply < game.length() && !m_budget.isExhausted(); ++ply) {
            game.seek(ply);
            if (const auto line = onlyWinIn(game.board(), plies, m_judge.solver(), m_budget);
                !line.empty()) {
                game.truncate();
                const Continuation win = continuationOf(game.board(), line);
                m_closest = puzzleOfWin(
                    game, assessmentOf({Value::Win, line.front(), plies, plies}), win, 0);
                return;
            }
        }
    }

    /// A win comes at the end of a game, and a defence anywhere.
    void lookThrough(Game game)
    {
        constexpr int mostQuietPlies = 3;
        const bool wantsDefence = m_wish.theme == PuzzleTheme::Defence;
        for (int quiet = 0; game.cursor() > 1 && (wantsDefence || quiet < mostQuietPlies) &&
                            !m_budget.isExhausted();) {
            game.undo();
            game.truncate();
            const Verdict verdict = solve(game.board(), quiet < mostQuietPlies ? usualNodes : 0);
            const bool isDecided = verdict.value == Value::Win || verdict.value == Value::Loss;
            if (verdict.value == Value::Win)
                consider(winIn(game, verdict));
            else if (!isDecided)
                consider(defenceIn(game));
            quiet = isDecided ? 0 : quiet + 1;
        }
    }

    /// Each of X's moves in turn is replaced by natural ones, which may walk into a trap. A
    /// position counts only if O's win is gone once X may play anywhere.
    void lookForFouls(Game game, Rng& random)
    {
        constexpr int care = 60;
        constexpr int fewestPlies = 10;
        constexpr int tries = 4;
        constexpr std::uint64_t nodesAtAGlance = 30;
        while (game.cursor() > fewestPlies && !m_budget.isExhausted()) {
            game.undo();
            for (int tried = 0; tried < tries && game.board().toMove() == Mark::X; ++tried) {
                Game careless = game;
                if (careless.play(naturalMove(game.board(), care, random)) ||
                    careless.board().isOver())
                    continue;
                const Verdict verdict = solve(careless.board(), nodesAtAGlance);
                if (verdict.value == Value::Win && !isWonWithoutFouls(careless.board()))
                    consider(foulIn(careless, verdict));
            }
        }
    }

    /// Careful players seldom allow a long win by fours, so each move in turn is replaced by a
    /// natural one that may overlook it.
    void lookForFours(Game game, Rng& random)
    {
        constexpr int care = 80;
        constexpr int fewestPlies = 7;

        while (game.cursor() > fewestPlies && !m_budget.isExhausted()) {
            game.undo();
            Game careless = game;
            if (careless.play(naturalMove(game.board(), care, random)) || careless.board().isOver())
                continue;
            if (CoachMethods::of(game.rules()).hasLongWinByFours(careless.board(), m_budget))
                consider(winIn(careless, solve(careless.board(), usualNodes)));
        }
    }

private:
    static constexpr std::uint64_t usualNodes = 1000;

    Verdict solve(const Board& board, std::uint64_t nodes)
    {
        return m_budget.within(1, isSmall(board.rules()) ? 5 * usualNodes : nodes,
                               [&] { return m_judge.solver().solve(board, m_budget); });
    }

    bool isWonWithoutFouls(const Board& board)
    {
        const Rules& rules = board.rules();
        const Board free({rules.width(), rules.height(), rules.winLength()}, board.position());
        return m_budget.within(1, usualNodes, [&] { return m_freeSolver.solve(free, m_budget); })
                   .value == Value::Win;
    }

    std::optional<Puzzle> foulIn(const Game& game, const Verdict& verdict)
    {
        std::optional<Puzzle> puzzle = winIn(game, verdict);
        if (!puzzle || puzzle->solution.kind != WinKind::Foul)
            return std::nullopt;
        puzzle->theme = PuzzleTheme::ForcedFoul;
        puzzle->rating += ratingOfFoul;
        return puzzle;
    }

    /// Whether a long line only goes the long way round.
    bool hasShortCut(const Board& board, const Continuation& win)
    {
        constexpr int shortWin = 9;
        constexpr std::uint64_t nodes = 20'000;
        return m_wish.rating > hardRating && std::ssize(win.moves) > shortWin + 2 &&
               m_budget.within(1, nodes, [&] {
                   return m_judge.solver().winsWithin(board, win.winner, shortWin, m_budget).isWin;
               });
    }

    int distance() const
    {
        return m_closest ? distanceOf(m_closest->theme, m_closest->rating) : INT_MAX;
    }

    int distanceOf(PuzzleTheme theme, int rating) const
    {
        constexpr int ofOtherTheme = 200;
        if (theme != m_wish.theme && m_wish.needsTheme)
            return INT_MAX;
        return std::abs(rating - m_wish.rating) + (theme == m_wish.theme ? 0 : ofOtherTheme);
    }

    void consider(std::optional<Puzzle> found)
    {
        if (found && distanceOf(found->theme, found->rating) < distance())
            m_closest = std::move(found);
    }

    std::optional<Puzzle> winIn(const Game& game, const Verdict& verdict)
    {
        constexpr std::uint64_t nodesForLine = 30'000;

        const Board& board = game.board();
        // Playing a win out takes time, so one that is far too short or too long is passed over.
        const int moves = verdict.mostPlies.value_or(0) / 2;
        const int guess = std::clamp(m_wish.rating, easiestRating + ratingOfFour * moves / 2,
                                     easiestRating + ratingOfQuietMove * moves);
        const bool wantsDefence = m_wish.theme == PuzzleTheme::Defence;
        if ((verdict.mostPlies && std::abs(guess - m_wish.rating) > distance()) ||
            distanceOf(wantsDefence ? PuzzleTheme::LongWin : m_wish.theme, m_wish.rating) >=
                distance())
            return std::nullopt;
        const Continuation win =
            m_budget.within(1, nodesForLine, [&] { return playOut(board, m_judge, m_budget); });
        if (win.winner != board.toMove() || win.moves.front().blocked.hasFour())
            return std::nullopt;
        const std::optional<int> decoys = decoysOf(board, win, m_judge.solver(), m_budget);
        if (!decoys || hasShortCut(board, win))
            return std::nullopt;
        const Assessment known = m_budget.within(1, nodesForLine / 10, [&] {
            return m_judge.measured(board, m_judge.assess(board, m_budget), m_budget);
        });
        return puzzleOfWin(game, known, win, *decoys);
    }

    /// At a glance: something threatens, one move holds, and the next best does not.
    bool mayHaveOneDefence(const Board& board)
    {
        constexpr std::uint64_t nodes = 400;
        if (isSmall(board.rules()))
            return true;
        if (CoachMethods::of(board.rules()).isWonByThreats()) {
            const Verdict threat = solve(after(board, passMove), nodes / 8);
            if (threat.value != Value::Win || threat.plies == 1)
                return false;
        }
        const Assessment best =
            m_budget.within(1, nodes, [&] { return m_judge.assess(board, m_budget); });
        return best.canHold() && !best.seemsWon() &&
               m_budget
                   .within(1, 2 * nodes,
                           [&] { return m_judge.assessWithout(board, *best.best, m_budget); })
                   .looksHopeless();
    }

    std::optional<Puzzle> defenceIn(const Game& game)
    {
        constexpr std::uint64_t nodesToHold = 15'000;
        constexpr int ratingOfPly = 55;
        const Board& board = game.board();
        if (distanceOf(PuzzleTheme::Defence, m_wish.rating) >= distance() ||
            board.freeCount() < 3 || !mayHaveOneDefence(board))
            return std::nullopt;
        std::vector<Cell> holding = board.allowedCells();
        int longestLoss = 0;
        for (const auto& [nodes, mostLeft] : {std::pair{usualNodes / 5, 6}, {4 * usualNodes, 1}}) {
            std::vector<Cell> left;
            for (const Cell cell : holding) {
                const Board next = after(board, cell);
                if (const Verdict reply = solve(next, nodes); reply.value == Value::Win)
                    longestLoss = std::max(longestLoss, pliesOf(next, reply));
                else
                    left.push_back(cell);
                if (std::ssize(left) > mostLeft)
                    return std::nullopt;
            }
            holding = std::move(left);
        }
        if (holding.empty())
            return std::nullopt;
        const Assessment held = m_budget.within(1, nodesToHold, [&] {
            return m_judge.assess(after(board, holding.front()), m_budget).behind(holding.front());
        });
        if (!held.canHold() || m_budget.isExhausted())
            return std::nullopt;
        return Puzzle{PuzzleTheme::Defence,
                      game,
                      held,
                      {{factsOf(board, holding.front())}},
                      easiestRating + ratingOfCrowd(board) + ratingOfPly * longestLoss};
    }

    int pliesOf(const Board& board, const Verdict& win)
    {
        constexpr std::uint64_t nodes = 2000;
        constexpr int longWin = 9;
        if (win.mostPlies)
            return *win.mostPlies;
        return m_budget
            .within(1, nodes, [&] { return m_judge.solver().measure(board, win, m_budget); })
            .plies.value_or(longWin);
    }

    PuzzleWish m_wish;
    Judge& m_judge;
    Budget& m_budget;
    /// For the same positions without fouls. A solver forgets all when its rules change.
    Solver m_freeSolver;
    std::optional<Puzzle> m_closest;
};

} // namespace

std::optional<Cell> Puzzle::moveAfter(const Board& board) const
{
    const std::span made = board.moves().subspan(game.length());
    const std::vector<Cell> line = solution.cells();
    if (made.size() >= line.size() || !std::ranges::equal(made, std::span(line).first(made.size())))
        return std::nullopt;
    return line[made.size()];
}

std::string_view themeName(Puzzle::Theme theme)
{
    constexpr std::array<std::string_view, 7> names{"quick",   "fours", "long",  "defence",
                                                    "mistake", "foul",  "stated"};
    return names.at(static_cast<int>(theme));
}

std::vector<Puzzle::Theme> themesFor(const Rules& rules)
{
    using enum Puzzle::Theme;
    if (!namesShapes(rules) || isSmall(rules))
        return {QuickWin, LongWin, Defence};
    if (rules.traits().hasFouls)
        return {QuickWin, WinByFours, LongWin, ForcedFoul, Defence};
    return {QuickWin, WinByFours, LongWin, Defence};
}

std::vector<Puzzle::Theme> themesFor(const Rules& rules, int rating)
{
    constexpr int hardestQuickWin = 1000;
    if (rating > hardRating)
        return {PuzzleTheme::LongWin};
    std::vector<PuzzleTheme> themes = themesFor(rules);
    if (rating > hardestQuickWin)
        std::erase(themes, PuzzleTheme::QuickWin);
    return themes;
}

std::chrono::milliseconds timeToFindPuzzle(int rating)
{
    return std::chrono::milliseconds(rating > hardRating ? 2500 : 900);
}

std::optional<Puzzle> findPuzzle(const Rules& rules, const PuzzleWish& wish, Judge& judge,
                                 Budget& budget, Rng& random)
{
    // Lifelike games make better puzzles, but casual ones yield a win of one length far sooner.
    constexpr int lifelikeGames = 6;
    const int mostGames = wish.plies ? 4000 : 300;
    if (wish.plies >= rules.cellCount() && !rules.traits().removesMarks)
        return std::nullopt;
    if (auto stocked = puzzleStock::pick(rules, wish, random))
        return stocked;
    PuzzleFinder finder(wish, judge, budget);
    Minimax minimax(Strength::Full);
    for (int games = 0; games < mostGames && !finder.isContent(games) && !budget.isExhausted();
         ++games) {
        const Game game = wish.plies && games >= lifelikeGames
                              ? casualGame(rules, budget, random)
                              : lifelikeGame(rules, minimax, budget, random);
        if (wish.theme == PuzzleTheme::WinByFours)
            finder.lookForFours(game, random);
        if (wish.theme == PuzzleTheme::ForcedFoul)
            finder.lookForFouls(game, random);
        if (wish.plies)
            finder.lookForLength(game);
        else if (wish.theme != PuzzleTheme::ForcedFoul || !wish.needsTheme)
            finder.lookThrough(game);
    }
    return finder.closest();
}

} // namespace noughts
