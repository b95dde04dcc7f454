#include "app/cli/Answers.h"
#include "app/cli/Terminal.h"
#include "app/storage/HistoryQueries.h"
#include "app/storage/Store.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"

namespace noughts {
namespace {

void printRound(const Round& round, bool asJson)
{
    const QString game = QString::fromStdString(wholeGameText(round.contest.game));
    const QString result = QString::fromUtf8(resultName(round.result()));
    const QString xName = GameWords::name(round, Mark::X);
    const QString oName = GameWords::name(round, Mark::O);
    if (!asJson) {
        const QString date = round.started.toLocalTime().toString("yyyy-MM-dd HH:mm");
        terminal::print(QStringList{date, xName, oName, result, game}.join(u'\t') +
                        (round.countsForNobody() ? "\tpractice" : ""));
        return;
    }
    terminal::print(
        QJsonObject{{"game", game},
                    {"x", round.players.x.kind()},
                    {"o", round.players.o.kind()},
                    {"x_name", xName},
                    {"o_name", oName},
                    {"result", result},
                    {"ending", QString::fromUtf8(reasonName(round.ending().reason))},
                    {"opening", QString::fromStdString(openingText(round.contest.opening))},
                    {"clock", QString::fromStdString(clockText(round.contest.clock.control))},
                    {"hints", round.hasHints},
                    {"practice", round.countsForNobody()},
                    {"date", round.started.toString(Qt::ISODate)}});
}

int runHistory(const Arguments& arguments)
{
    if (!arguments.positionals().isEmpty())
        throw UserError(Cli::tr("\"%1\" was not expected.").arg(arguments.positionals().first()));
    Store store(Store::usualPath(), Database::usualTimeout);
    QObject::connect(&store, &Store::replaced, [&] { terminal::warn(store.warning()); });
    store.check(); // Damage is dealt with first, rather than halfway through the list.
    store.flush();
    const auto print = [asJson = arguments.has("json")](const Database& rounds) {
        history::forEachFinished(rounds, [&](const Round& round) { printRound(round, asJson); });
        return true;
    };
    const auto [isWhole, problem] = store.query(print).result();
    if (!isWhole)
        terminal::warn(problem);
    store.flush();
    return isWhole ? 0 : 1;
}

} // namespace

Subcommand historyCommand()
{
    return {"history", Cli::tr("List the finished rounds, oldest first."), declareJson, runHistory};
}

} // namespace noughts
