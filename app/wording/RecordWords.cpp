#include "app/wording/RecordWords.h"

#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "engine/records/GameInfo.h"

namespace noughts {

QStringList RecordWords::details(const TreeRecord& whole, GameTree::Node node)
{
    const GameInfo info = infoAlong(whole.tree, node);
    // Gomocup's rule number and the game's own name add nothing to the rules that are shown.
    const QString rule = QString::fromStdString(whole.ruleName).toLower();
    const bool addsRule = rule.size() > 2 && rule != "renju" && rule != "caro";
    QStringList lines;
    for (const auto& [form, text] : {std::pair{tr("Tournament: %1"), info.event},
                                     {tr("Round: %1"), info.round},
                                     {tr("Place: %1"), info.place},
                                     {tr("Rule: %1"), addsRule ? whole.ruleName : std::string()},
                                     {tr("Opening: %1"), info.openingName},
                                     {tr("Swaps: %1"), info.swaps},
                                     {tr("Offered moves: %1"), info.offers}}) {
        constexpr qsizetype longest = 100;
        if (!text.empty())
            lines << form.arg(ProblemWords::oneLine(QString::fromStdString(text).left(longest)));
    }
    return lines;
}

QString RecordWords::remark(const Record& record)
{
    if (record.unclaimedFoul > 0)
        return tr("This is renju, but play went on after %1's foul at move %2, so fouls are not "
                  "counted.")
            .arg(GameWords::mark(Mark::X, record.game.rules()))
            .arg(record.unclaimedFoul);
    if (!record.declared.isOver() || record.game.finalResult() == Result::Open)
        return {};
    return tr("The result is the record's own. By these rules it would be: %1.")
        .arg(GameWords::ending(Ending::unstated(record.game.finalResult()), record.game.rules()));
}

} // namespace noughts
