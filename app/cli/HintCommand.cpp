#include "app/cli/Answers.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"

namespace noughts {
namespace {

int runHint(const Arguments& arguments)
{
    Judge judge(arguments.seed());
    const Limits limits = arguments.limits();
    return answerEach(arguments, [&](const Game& game) -> Answer {
        requireOpen(game.board());
        Budget budget(limits, {});
        const Hint hint = findHint(game.board(), judge, budget);
        const QString move = GameWords::cell(hint.move);
        return {{{"move", move}, {"cells", QJsonArray::fromStringList(cellNames(hint.cells))}},
                move + ": " + CoachWords::reason(hint)};
    });
}

} // namespace

Command hintCommand()
{
    return {"hint", Cli::tr("Suggest a move, and say why."), declareSearch, runHint};
}

} // namespace noughts
