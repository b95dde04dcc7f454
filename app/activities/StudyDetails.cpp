#include "app/activities/StudyDetails.h"

#include "app/wording/RecordWords.h"
#include "engine/records/GameInfo.h"

namespace noughts {

Record branchOnShow(const Study& study)
{
    Record record = study.game();
    const GameInfo branch = infoAlong(study.tree(), study.tree().endOfLine(study.place()));
    const auto& root = study.whole()->rootHeading;
    if (!study.isOnSideLine() || !(root || branch.isOwnGame()))
        return record;
    const auto [xName, oName, date] =
        root.value_or(TreeRecord::Heading{record.xName, record.oName, record.date});
    record.xName = branch.xName.empty() ? xName : branch.xName;
    record.oName = branch.oName.empty() ? oName : branch.oName;
    record.date = branch.date.empty() ? date : branch.date;
    record.game = study.shown();
    record.declared = readResult(branch.result);
    return record;
}

std::optional<Task> aboutRecord(const Study& study)
{
    const GameTree::Node end = study.tree().endOfLine(study.place());
    QStringList lines{RecordWords::remark(study.game()),
                      RecordWords::details(*study.whole(), end).join(" · ")};
    lines.removeAll(QString());
    return lines.isEmpty() ? std::nullopt : std::optional(Task{{}, lines.join(u'\n')});
}

} // namespace noughts
