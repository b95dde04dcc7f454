#include "app/cli/Answers.h"
#include "app/cli/BoardText.h"
#include "app/wording/CoachWords.h"
#include "app/wording/UserError.h"
#include "engine/coach/Puzzle.h"
#include "engine/records/GameText.h"

namespace noughts {
namespace {

void declarePuzzle(Arguments& arguments)
{
    declareSearch(arguments);
    arguments.addOption(
        "plies", Cli::tr("The length of the win, counting both sides' moves (default 3)."), "N");
    arguments.addOption("theme", Cli::tr("In place of a length: quick, fours, long or defence."),
                        "THEME");
    arguments.addOption("rating", Cli::tr("In place of a length: how hard it should be, from 400."),
                        "N");
}

Answer describePuzzle(const Game& game, const std::vector<Cell>& moves, const QString& task)
{
    const QString text = QString::fromStdString(gameText(game.board()));
    const QStringList solution = cellNames(moves);
    return {{{"game", text}, {"solution", QJsonArray::fromStringList(solution)}},
            text + u'\t' + solution.join(u' '),
            QStringList{boardText(game.board()), task, "Game: " + text,
                        Cli::tr("Solution: %1").arg(solution.join(u' '))}
                .join(u'\n')};
}

ExerciseWish wishOf(const Arguments& arguments, const Rules& rules, Rng& random)
{
    const std::vector<Exercise::Theme> themes = themesFor(rules);
    const auto rating = static_cast<int>(arguments.number("rating", 0, 5000).value_or(1000));
    if (!arguments.has("theme"))
        return {rating, pickAny(themes, random)};
    QStringList names;
    for (const Exercise::Theme theme : themes)
        names << QString::fromUtf8(themeName(theme));
    const auto index = names.indexOf(arguments.text("theme"));
    if (index < 0) {
        throw UserError(Cli::tr("\"%1\" is not a theme for these rules. Choose from: %2.")
                            .arg(arguments.text("theme"), names.join(", ")));
    }
    return {rating, themes[index], true};
}

int runExercise(const Arguments& arguments)
{
    if (arguments.has("plies"))
        throw UserError(Cli::tr("--plies cannot go with --theme or --rating."));
    Judge judge;
    const Limits limits = arguments.limits(usualExerciseTime);
    Rng random(arguments.seed());
    return answerEach(arguments, [&](const Game& game) {
        Budget budget(limits, {});
        const auto found = findExercise(game.rules(), wishOf(arguments, game.rules(), random),
                                        judge, budget, random);
        if (!found)
            throw UserError(CoachWords::noPuzzle(game.rules()));
        Answer answer =
            describePuzzle(found->game, found->solution.cells(), CoachWords::task(*found));
        answer.json["theme"] = QString::fromUtf8(themeName(found->theme));
        answer.json["rating"] = found->rating;
        return answer;
    });
}

int runPuzzle(const Arguments& arguments)
{
    if (arguments.has("theme") || arguments.has("rating"))
        return runExercise(arguments);
    const auto plies = static_cast<int>(arguments.number("plies", 1, 99).value_or(3));
    if (plies % 2 == 0)
        throw UserError(Cli::tr("--plies must be odd, since the winner moves first and last."));
    Judge judge;
    const Limits limits = arguments.limits(std::chrono::seconds(4));
    Rng random(arguments.seed());
    return answerEach(arguments, [&](const Game& game) {
        Budget budget(limits, {});
        const auto puzzle = makePuzzle(game.rules(), plies, judge, budget, random);
        if (!puzzle)
            throw UserError(CoachWords::noPuzzle(game.rules()));
        return describePuzzle(puzzle->game, puzzle->solution,
                              CoachWords::task(puzzle->game.board().toMove(), plies));
    });
}

} // namespace

Subcommand puzzleCommand()
{
    return {"puzzle", Cli::tr("Make a puzzle on the rules of GAME."), declarePuzzle, runPuzzle};
}

} // namespace noughts
