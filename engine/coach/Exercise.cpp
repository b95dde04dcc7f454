#include "engine/coach/Exercise.h"

#include "engine/coach/BetterMove.h"
#include "engine/coach/PuzzleGames.h"
#include "engine/search/lines/Instinct.h"
#include "engine/search/patterns/Tactics.h"

#include <climits>
#include <utility>

namespace noughts {
namespace {

using PuzzleTheme = Exercise::Theme;

/// That of a win on the spot. The rest of a rating grows with what has to be foreseen.
constexpr int easiestRating = 400;
constexpr int ratingOfFour = 130;
constexpr int ratingOfThree = 220;
constexpr int ratingOfQuietMove = 300;
/// For each other forcing move that there is to try first.
constexpr int ratingOfDecoy = 15;

/// A crowded board is harder to read.
int ratingOfCrowd(const Board& board)
{
    constexpr int fewMarks = 20;
    return 6 * std::max(0, board.markCount() - fewMarks);
}

constexpr double leastChanceToHold = 0.12;

int ratingOfWin(const Continuation& win)
{
    int rating = easiestRating - ratingOfFour;
    for (const MoveFacts& move : win.moves) {
        if (move.mover != win.winner || (move.blocked.hasFour() && !move.made.hasFour()))
            continue;
        const int ofOther = move.made.isThreat() ? ratingOfThree : ratingOfQuietMove;
        rating += move.made.hasFour() ? ratingOfFour : ofOther;
    }
    return rating;
}

PuzzleTheme themeOfWin(const Continuation& win, const Rules& rules)
{
    const bool isFive = rules.winLength() == 5;
    if (std::ssize(win.moves) <= (isFive ? 5 : 3))
        return PuzzleTheme::QuickWin;
    return isFive && !isSmall(rules) && win.kind == WinKind::Fours ? PuzzleTheme::WinByFours
                                                                   : PuzzleTheme::LongWin;
}

class ExerciseFinder {
public:
    ExerciseFinder(const ExerciseWish& wish, Judge& judge, Budget& budget)
        : m_wish(wish), m_judge(judge), m_budget(budget)
    {
    }

    const std::optional<Exercise>& closest() const { return m_closest; }
    int distance() const
    {
        return m_closest ? distanceOf(m_closest->theme, m_closest->rating) : INT_MAX;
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

    /// Careful players seldom allow a long win by fours, so each move in turn is replaced by a
    /// natural one that may overlook it.
    void lookForFours(Game game, Rng& random)
    {
        constexpr int care = 80;
        constexpr int fewestPlies = 7;
        constexpr int mostFours = 12;
        PatternBoard patterns(game.rules());
        while (game.cursor() > fewestPlies && !m_budget.isExhausted()) {
            game.undo();
            Game careless = game;
            if (careless.play(naturalMove(game.board(), care, random)) || careless.board().isOver())
                continue;
            patterns.setUp(careless.board().movesFromEmpty());
            const auto winsWith = [&](int fours) {
                return winByForcing(patterns, fours, m_budget).plies;
            };
            if (patterns.spots(opponent(careless.board().toMove()), Threat::Wins).isEmpty() &&
                winsWith(mostFours) >= fewestPlies && winsWith(1) == 0)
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

    int distanceOf(PuzzleTheme theme, int rating) const
    {
        constexpr int ofOtherTheme = 200;
        if (theme != m_wish.theme && m_wish.needsTheme)
            return INT_MAX;
        return std::abs(rating - m_wish.rating) + (theme == m_wish.theme ? 0 : ofOtherTheme);
    }

    void consider(std::optional<Exercise> found)
    {
        if (found && distanceOf(found->theme, found->rating) < distance())
            m_closest = std::move(found);
    }

    std::optional<Exercise> winIn(const Game& game, const Verdict& verdict)
    {
        constexpr std::uint64_t nodesForLine = 30'000;
        constexpr int mostDecoys = 10;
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
        const std::optional<int> decoys = decoysOf(board, win);
        if (!decoys)
            return std::nullopt;
        const Assessment known = m_budget.within(1, nodesForLine / 10, [&] {
            return m_judge.measured(board, m_judge.assess(board, m_budget), m_budget);
        });
        return Exercise{themeOfWin(win, game.rules()), game, known, win,
                        ratingOfWin(win) + ratingOfCrowd(board) +
                            ratingOfDecoy * std::min(*decoys, mostDecoys)};
    }

    /// The other threats that do not win. None where so many do win that it is no puzzle.
    std::optional<int> decoysOf(const Board& board, const Continuation& win)
    {
        constexpr std::uint64_t nodes = 200;
        constexpr int mostOtherWins = 2;
        int decoys = 0;
        int wins = 0;
        for (const Cell cell : win.moves.size() > 3 ? board.allowedCells() : std::vector<Cell>()) {
            if (cell == win.moves.front().move ||
                !formationAt(board, cell, board.toMove()).isThreat())
                continue;
            const Verdict reply = solve(after(board, cell), nodes);
            const bool isAsQuick = reply.mostPlies.value_or(0) < std::ssize(win.moves) + 2;
            ++(reply.value == Value::Loss && isAsQuick ? wins : decoys);
            if (wins > mostOtherWins)
                return std::nullopt;
        }
        return decoys;
    }

    /// At a glance: something threatens, one move holds, and the next best does not.
    bool mayHaveOneDefence(const Board& board)
    {
        constexpr std::uint64_t nodes = 400;
        if (isSmall(board.rules()))
            return true;
        const Verdict threat = solve(after(board, passMove), nodes / 8);
        if (threat.value != Value::Win || threat.plies == 1)
            return false;
        const Assessment best =
            m_budget.within(1, nodes, [&] { return m_judge.assess(board, m_budget); });
        return best.chance > leastChanceToHold && !best.seemsWon() &&
               m_budget
                   .within(1, 2 * nodes,
                           [&] { return m_judge.assessWithout(board, *best.best, m_budget); })
                   .looksHopeless();
    }

    std::optional<Exercise> defenceIn(const Game& game)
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
        if (held.chance < leastChanceToHold || m_budget.isExhausted())
            return std::nullopt;
        return Exercise{PuzzleTheme::Defence,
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

    ExerciseWish m_wish;
    Judge& m_judge;
    Budget& m_budget;
    std::optional<Exercise> m_closest;
};

} // namespace

std::string_view themeName(Exercise::Theme theme)
{
    constexpr std::array<std::string_view, 5> names{"quick", "fours", "long", "defence", "mistake"};
    return names.at(static_cast<int>(theme));
}

std::vector<Exercise::Theme> themesFor(const Rules& rules)
{
    using enum Exercise::Theme;
    if (rules.winLength() == 5 && !isSmall(rules))
        return {QuickWin, WinByFours, LongWin, Defence};
    return {QuickWin, LongWin, Defence};
}

std::optional<Exercise> findExercise(const Rules& rules, const ExerciseWish& wish, Judge& judge,
                                     Budget& budget, Rng& random)
{
    constexpr int mostGames = 300;
    constexpr int closeEnough = 70;
    ExerciseFinder finder(wish, judge, budget);
    Minimax minimax(SearchProfile::strongest());
    for (int games = 0;
         games < mostGames && finder.distance() > closeEnough + games && !budget.isExhausted();
         ++games) {
        const Game game = lifelikeGame(rules, minimax, budget, random);
        if (wish.theme == PuzzleTheme::WinByFours)
            finder.lookForFours(game, random);
        finder.lookThrough(game);
    }
    return finder.closest();
}

std::optional<Exercise> exerciseFromSlip(Game game, int ply, Judge& judge, Budget& budget)
{
    const Cell played = game.moves()[ply];
    game.seek(ply);
    game.truncate();
    const Board& board = game.board();
    const std::uint64_t first = budget.nodes();
    Assessment now = budget.within(0.3, Budget::anyNodes, [&] {
        return judge.measured(board, judge.assess(board, budget), budget);
    });
    if (now.chance < leastChanceToHold || now.best == played)
        return std::nullopt;
    const std::uint64_t start = budget.nodes();
    const Assessment reply = budget.within(
        0.25, Budget::anyNodes, [&] { return judge.assess(after(board, played), budget); });
    if (now.verdict.value == Value::Unknown) {
        // A short proof against the move that was played says little of how deep the other's lies.
        const std::uint64_t nodes =
            std::max({budget.nodes() - start, (start - first) / 2, leastNodesToJudge});
        std::vector<Cell> ruledOut{played};
        const BetterMove better = checkBetterMove(board, now, ruledOut, nodes, judge, budget);
        if (!better.isChecked)
            return std::nullopt;
        now = better.opinion;
    }
    if (now.chance < leastChanceToHold || now.best == passMove || reply.seemsLost() ||
        reply.behind(played).lead() >= now.lead())
        return std::nullopt;
    Exercise exercise{PuzzleTheme::OwnMistake, game, now, {{factsOf(board, *now.best)}}, 0, played};
    if (now.verdict.value == Value::Win) {
        if (Continuation win = playOut(board, judge, budget, now.best);
            win.winner == board.toMove())
            exercise.solution = std::move(win);
    }
    return exercise;
}

} // namespace noughts
