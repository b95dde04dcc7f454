#include "app/cli/Answers.h"
#include "app/cli/BoardText.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/RecordWords.h"
#include "engine/records/GameInfo.h"
#include "engine/records/GameText.h"

namespace noughts {
namespace {

QJsonObject detailsOf(const TreeRecord& whole)
{
    const GameInfo info = infoAlong(whole.tree, whole.endOfGame());
    QJsonObject details;
    for (const auto& [key, text] : {std::pair{"x", whole.record.xName},
                                    {"o", whole.record.oName},
                                    {"date", whole.record.date},
                                    {"tournament", info.event},
                                    {"round", info.round},
                                    {"place", info.place},
                                    {"rule", whole.ruleName},
                                    {"opening", info.openingName},
                                    {"swaps", info.swaps},
                                    {"offered", info.offers}}) {
        if (!text.empty())
            details[key] = QString::fromStdString(text);
    }
    return details;
}

QString playersOf(const Record& record)
{
    const auto named = [&](Mark side, const std::string& name) {
        return ProblemWords::oneLine(QString::fromStdString(name) + " (" +
                                     GameWords::mark(side, record.game.rules()) + u')');
    };
    if (record.xName.empty() && record.oName.empty())
        return {};
    return GameWords::pairing(named(Mark::X, record.xName), named(Mark::O, record.oName));
}

QJsonObject regionsOf(const Board& board)
{
    QJsonObject results;
    for (const Region& region : board.regions())
        results[GameWords::cell(region.centre)] = QString::fromUtf8(resultName(region.result));
    return results;
}

Answer describe(const TreeRecord& whole, int games)
{
    const Board& board = whole.record.game.board();
    const bool areRulesAssumed = whole.stated != TreeRecord::Stated::Rules;
    const int variations = whole.lineCount();
    const Ending ending = whole.record.ending();
    const bool goesOn = !ending.isOver();
    const QString text = QString::fromStdString(gameText(board));
    const QString result = QString::fromUtf8(resultName(ending.result));
    const QStringList forbidden = cellNames(board.forbiddenCells());
    QJsonArray lines;
    for (const Run& run : board.outcome().lines)
        lines.append(QJsonArray::fromStringList(cellNames(run.cells())));

    QStringList page{
        GameWords::rules(board.rules()),
        areRulesAssumed
            ? Cli::tr("The record names no rules, so these are assumed. --rules gives others.")
            : QString(),
        variations > 1 ? Cli::tr("This is the main line of %1 variations.").arg(variations)
                       : QString(),
        playersOf(whole.record),
        ProblemWords::oneLine(QString::fromStdString(whole.record.date)),
        RecordWords::details(whole, whole.endOfGame()).join(u'\n'),
        boardText(board, whole.record.declared),
        RecordWords::remark(whole.record),
        whole.record.declared.isOver() && !board.isOver() ? QString() : GameWords::remark(board),
        forbidden.isEmpty() ? QString() : Cli::tr("Forbidden to X: %1").arg(forbidden.join(u' ')),
        ending == Ending::of(board) ? GameWords::reason(ending, board) : QString(),
        ending.isOver() ? GameWords::ending(ending, board.rules()) : GameWords::position(board),
        "Game: " + text};
    page.removeAll(QString());
    return {{{"game", text},
             {"result", result},
             {"line", lines.isEmpty() ? QJsonArray() : lines.first().toArray()},
             {"lines", lines},
             {"games", games},
             {"variations", variations},
             {"rules_assumed", areRulesAssumed},
             {"allowed",
              QJsonArray::fromStringList(goesOn ? cellNames(board.allowedCells()) : QStringList())},
             {"vanishing", cellOrNull(goesOn ? board.nextToVanish() : std::nullopt)},
             {"boards", regionsOf(board)},
             {"due", cellOrNull(goesOn ? board.dueRegion() : std::nullopt)},
             {"forbidden", QJsonArray::fromStringList(forbidden)},
             {"details", detailsOf(whole)},
             {"ending", QString::fromUtf8(reasonName(ending.reason))}},
            text + u'\t' + result,
            page.join(u'\n')};
}

} // namespace

Subcommand showCommand()
{
    return {"show", Cli::tr("Draw the board and give the result."), declareQuestion,
            [](const Arguments& arguments) { return answerEachRecord(arguments, describe); }};
}

} // namespace noughts
