#include "app/cli/Answers.h"
#include "app/cli/Collecting.h"
#include "app/wording/GameWords.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"

namespace noughts {
namespace {

void declareExplore(Arguments& arguments)
{
    declareQuestion(arguments);
    arguments.addOption("name", Cli::tr("Count only this player's games."), "PLAYER");
    arguments.addOption("side", Cli::tr("Count only those in which the player had x or o."),
                        "SIDE");
    arguments.addOption("list", Cli::tr("List up to N of the games too."), "N");
}

explorer::Filter exploringFilter(const Arguments& arguments)
{
    explorer::Filter filter{arguments.text("name")};
    if (!arguments.has("side"))
        return filter;
    const auto side =
        QStringList{"x", "o", "black", "white"}.indexOf(arguments.text("side").toLower());
    if (side < 0 || filter.player.isEmpty())
        throw UserError(Cli::tr("--side is x or o, and goes with --name."));
    filter.side = side % 2 == 0 ? Mark::X : Mark::O;
    return filter;
}

QJsonObject resultsJson(const explorer::Results& results)
{
    return {{"games", results.games}, {"x", results.x}, {"o", results.o}, {"draws", results.draws}};
}

QString resultsLine(const QString& name, const explorer::Results& results)
{
    return name + ": " +
           Cli::tr("%1 played, X won %2, O won %3, %4 drawn")
               .arg(results.games)
               .arg(results.x)
               .arg(results.o)
               .arg(results.draws);
}

Answer explorationAnswer(const explorer::Exploration& found, bool listsGames)
{
    QStringList lines{resultsLine(Cli::tr("This position"), found.results)};
    QJsonArray moves;
    for (const auto& [move, results] : found.moves) {
        QJsonObject json = resultsJson(results);
        json["move"] = GameWords::cell(move);
        moves.append(json);
        lines << resultsLine(GameWords::cell(move), results);
    }
    QJsonArray games;
    for (const auto& [id, game] : found.games) {
        games.append(QJsonObject{{"x", game.xName},
                                 {"o", game.oName},
                                 {"date", game.date},
                                 {"result", QString::fromUtf8(resultName(game.result))},
                                 {"plies", game.moves},
                                 {"opening", game.opening},
                                 {"tournament", game.event}});
        lines << QStringList{game.date,    game.xName,   game.oName,
                             game.score(), game.opening, game.event}
                     .join(u'\t');
    }
    QJsonObject json = resultsJson(found.results);
    json["moves"] = moves;
    if (listsGames)
        json["list"] = games;
    return {json, lines.join("; "), lines.join(u'\n')};
}

int runExplore(const Arguments& arguments)
{
    const explorer::Filter filter = exploringFilter(arguments);
    const auto listed = static_cast<int>(arguments.number("list", 1, mostGames).value_or(0));
    const Collection collection;
    bool isCaughtUp = false;
    return answerEach(arguments, [&](const Game& game) {
        if (!std::exchange(isCaughtUp, true))
            catchUpInTerminal(collection);
        const explorer::Exploration found =
            repairing(collection, [&] { return collection.explore(game.board(), filter, listed); });
        if (!found.knowsRules && !arguments.has("json"))
            terminal::warn(Cli::tr("The collection has no games of %1.")
                               .arg(QString::fromStdString(rulesText(game.rules()))));
        return explorationAnswer(found, listed > 0);
    });
}

} // namespace

Subcommand exploreCommand()
{
    return {"explore", Cli::tr("Say what was played in a position, in your collection."),
            declareExplore, runExplore};
}

} // namespace noughts
