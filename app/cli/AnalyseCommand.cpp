#include "app/cli/Answers.h"
#include "app/cli/Watch.h"
#include "app/wording/CoachWords.h"
#include "app/wording/GameWords.h"
#include "engine/search/SearchMethods.h"

namespace noughts {
namespace {

int runAnalyse(const Arguments& arguments)
{
    Judge judge(arguments.seed());
    const Limits limits = arguments.limits(std::chrono::seconds(3));
    return answerEach(arguments, [&](const Game& game) -> Answer {
        // Where every length is within reach, it goes on until it has them.
        const bool isFinite =
            SearchMethods::of(game.rules()).measuresEveryWin() && isSmall(game.rules());
        Watch watch;
        Budget budget = watch.budget(isFinite ? arguments.limits(std::nullopt) : limits);
        QJsonArray moves;
        QStringList lines;
        for (const MoveValue& move : analyse(game.board(), judge, budget)) {
            QJsonObject json{{"move", GameWords::cell(move.move)},
                             {"value", QString::fromUtf8(valueName(move.value))}};
            if (move.plies)
                json["plies"] = *move.plies;
            if (move.value == Value::Unknown)
                json["estimate"] = qRound(1000 * move.chance) / 1000.0;
            moves.append(json);
            lines << GameWords::cell(move.move) + ": " + CoachWords::value(move);
        }
        if (lines.isEmpty())
            lines << GameWords::position(game.board());
        return {{{"moves", moves}}, lines.join("; "), lines.join(u'\n')};
    });
}

} // namespace

Subcommand analyseCommand()
{
    return {"analyse", Cli::tr("Value each cell that may be played."), declareSearch, runAnalyse};
}

} // namespace noughts
