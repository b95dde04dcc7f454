#include "app/cli/Answers.h"
#include "app/cli/Terminal.h"
#include "app/storage/Archive.h"
#include "app/storage/HistoryQueries.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"

namespace noughts {
namespace {

void printRound(const Round& round, bool asJson)
{
    const QString game = QString::fromStdString(gameText(round.game.rules(), round.game.moves()));
    const QString result = QString::fromUtf8(resultName(round.result()));
    const QString xName = GameWords::name(round.players, Mark::X);
    const QString oName = GameWords::name(round.players, Mark::O);
    if (!asJson) {
        const QString date = round.started.toLocalTime().toString("yyyy-MM-dd HH:mm");
        terminal::print(QStringList{date, xName, oName, result, game}.join(u'\t'));
        return;
    }
    terminal::print(QJsonObject{{"game", game},
                                {"x", round.players.x.kind()},
                                {"o", round.players.o.kind()},
                                {"x_name", xName},
                                {"o_name", oName},
                                {"result", result},
                                {"hints", round.hasHints},
                                {"date", round.started.toString(Qt::ISODate)}});
}

int runHistory(const Arguments& arguments)
{
    if (!arguments.positionals().isEmpty())
        throw UserError(Cli::tr("\"%1\" was not expected.").arg(arguments.positionals().first()));
    Archive archive(Archive::Owner::Terminal);
    archive.read([&](const Database& store) {
        history::forEachFinished(
            store, [&](const Round& round) { printRound(round, arguments.has("json")); });
    });
    if (!archive.warning().isEmpty())
        terminal::warn(archive.warning());
    return 0;
}

} // namespace

Command historyCommand()
{
    return {"history", Cli::tr("List the finished rounds, oldest first."), declareJson, runHistory};
}

} // namespace noughts
