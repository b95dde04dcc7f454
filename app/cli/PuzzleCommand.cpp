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
}

int runPuzzle(const Arguments& arguments)
{
    const auto plies = static_cast<int>(arguments.number("plies", 1, 99).value_or(3));
    if (plies % 2 == 0)
        throw UserError(Cli::tr("--plies must be odd, since the winner moves first and last."));
    Judge judge;
    const Limits limits = arguments.limits(std::chrono::seconds(4));
    Rng random(arguments.seed());
    return answerEach(arguments, [&](const Game& game) -> Answer {
        Budget budget(limits, {});
        const auto puzzle = makePuzzle(game.rules(), plies, judge, budget, random);
        if (!puzzle)
            throw UserError(CoachWords::noPuzzle(game.rules()));
        const Board& board = puzzle->game.board();
        const QString text = QString::fromStdString(gameText(board));
        const QStringList solution = cellNames(puzzle->solution);
        return {{{"game", text}, {"solution", QJsonArray::fromStringList(solution)}},
                text + u'\t' + solution.join(u' '),
                QStringList{boardText(board), CoachWords::task(board.toMove(), plies),
                            "Game: " + text, Cli::tr("Solution: %1").arg(solution.join(u' '))}
                    .join(u'\n')};
    });
}

} // namespace

Command puzzleCommand()
{
    return {"puzzle", Cli::tr("Make a puzzle on the rules of GAME."), declarePuzzle, runPuzzle};
}

} // namespace noughts
