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
        const QString reason = CoachWords::reason(hint, game.rules());
        return {{{"move", move},
                 {"value", QString::fromUtf8(valueName(hint.assessment.verdict.value))},
                 {"reason", reason},
                 {"cells", QJsonArray::fromStringList(cellNames(hint.cells))},
                 {"line", QJsonArray::fromStringList(cellNames(hint.forcedWin.cells()))}},
                move + ": " + CoachWords::explainedReason(hint, game.rules())};
    });
}

} // namespace

Subcommand hintCommand()
{
    return {"hint", Cli::tr("Suggest a move, and say why."), declareSearch, runHint};
}

} // namespace noughts
