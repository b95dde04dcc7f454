#include "engine/coach/WinPuzzle.h"

#include "engine/coach/CoachMethods.h"

namespace noughts {
namespace {

/// For each other forcing move that there is to try first.
constexpr int ratingOfDecoy = 15;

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

Puzzle::Theme themeOfWin(const Continuation& win, const Rules& rules)
{
    const bool isFive = namesShapes(rules);
    if (std::ssize(win.moves) <= (isFive ? 5 : 3))
        return Puzzle::Theme::QuickWin;
    return isFive && !isSmall(rules) && win.kind == WinKind::Fours ? Puzzle::Theme::WinByFours
                                                                   : Puzzle::Theme::LongWin;
}

} // namespace

int ratingOfCrowd(const Board& board)
{
    constexpr int fewMarks = 20;
    return 6 * std::max(0, board.markCount() - fewMarks);
}

std::optional<int> decoysOf(const Board& board, const Continuation& win, Solver& solver,
                            Budget& budget)
{
    const std::uint64_t nodes = isSmall(board.rules()) ? 5000 : 200;
    constexpr int mostOtherWins = 2;
    int decoys = 0;
    int wins = 0;
    const bool isByThreats = CoachMethods::of(board.rules()).isWonByThreats();
    if (isByThreats && win.moves.size() <= 3)
        return decoys;
    for (const Cell cell : board.allowedCells()) {
        if (cell == win.moves.front().move || (isByThreats && !madeBy(board, cell).isThreat()))
            continue;
        const Verdict reply =
            budget.within(1, nodes, [&] { return solver.solve(after(board, cell), budget); });
        const bool isAsQuick = reply.mostPlies.value_or(0) < std::ssize(win.moves) + 2;
        ++(reply.value == Value::Loss && isAsQuick ? wins : decoys);
        if (wins > mostOtherWins)
            return std::nullopt;
    }
    // Where every move wins, there is nothing to find.
    return isByThreats || decoys > 0 ? std::optional(decoys) : std::nullopt;
}

Puzzle puzzleOfWin(const Game& game, const Assessment& known, const Continuation& win, int decoys)
{
    constexpr int mostDecoys = 10;
    return {themeOfWin(win, game.rules()), game, known, win,
            ratingOfWin(win) + ratingOfCrowd(game.board()) +
                ratingOfDecoy * std::min(decoys, mostDecoys)};
}

} // namespace noughts
