#include "app/cli/Answers.h"
#include "app/cli/BoardText.h"
#include "app/cli/PuzzleOptions.h"
#include "app/wording/CoachWords.h"
#include "app/wording/UserError.h"
#include "engine/coach/Puzzle.h"
#include "engine/records/GameText.h"

namespace noughts {
namespace {

void declarePuzzle(Arguments& arguments)
{
    declareSearch(arguments);
    arguments.addOption("plies",
                        Cli::tr("The length of the win, counting both sides' moves (default 3, or "
                                "4 where the loser moves last)."),
                        "N");
    declarePuzzleKind(arguments);
}

Answer describePuzzle(const Puzzle& puzzle)
{
    const QString text = QString::fromStdString(gameText(puzzle.game.board()));
    const QStringList solution = cellNames(puzzle.solution.cells());
    return {{{"game", text},
             {"solution", QJsonArray::fromStringList(solution)},
             {"theme", QString::fromUtf8(themeName(puzzle.theme))},
             {"rating", puzzle.rating}},
            text + u'\t' + solution.join(u' '),
            QStringList{boardText(puzzle.game.board()), CoachWords::task(puzzle), "Game: " + text,
                        Cli::tr("Solution: %1").arg(solution.join(u' '))}
                .join(u'\n')};
}

PuzzleWish wishOfLength(const Arguments& arguments, const Rules& rules)
{
    const auto plies =
        static_cast<int>(arguments.number("plies", 1, 99).value_or(canWinIn(3, rules) ? 3 : 4));
    if (!canWinIn(plies, rules)) {
        throw UserError(
            plies % 2 == 0
                ? Cli::tr("--plies must be odd, since the winner moves first and last.")
                : Cli::tr("--plies must be even, since the loser moves last in this game."));
    }
    return {.plies = plies};
}

PuzzleWish wishOfTheme(const Arguments& arguments, const Rules& rules, Rng& random)
{
    const std::optional<Puzzle::Theme> theme = themeAskedFor(arguments, rules);
    const int rating = ratingAskedFor(arguments);
    return {rating, theme ? *theme : pickAny(themesFor(rules, rating), random), theme.has_value()};
}

int runPuzzle(const Arguments& arguments)
{
    const bool isByTheme = arguments.has("theme") || arguments.has("rating");
    if (isByTheme && arguments.has("plies"))
        throw UserError(Cli::tr("--plies cannot go with --theme or --rating."));
    Judge judge;
    const Limits limits = arguments.limits(isByTheme ? timeToFindPuzzle(ratingAskedFor(arguments))
                                                     : std::chrono::seconds(4));
    Rng random(arguments.seed());
    std::vector<std::uint64_t> seen;
    return answerEach(arguments, [&](const Game& game) {
        const Rules& rules = game.rules();
        PuzzleWish wish =
            isByTheme ? wishOfTheme(arguments, rules, random) : wishOfLength(arguments, rules);
        wish.seen = seen;
        Budget budget(limits, {});
        const auto puzzle = findPuzzle(rules, wish, judge, budget, random);
        if (!puzzle)
            throw UserError(CoachWords::noPuzzle(rules));
        seen.push_back(puzzle->game.board().canonicalKey(rules.symmetries()));
        return describePuzzle(*puzzle);
    });
}

} // namespace

Subcommand puzzleCommand()
{
    return {"puzzle", Cli::tr("Make a puzzle on the rules of GAME."), declarePuzzle, runPuzzle};
}

} // namespace noughts
