#include "app/collection/GameSummary.h"

#include "app/session/Names.h"
#include "app/wording/OpeningWords.h"
#include "app/wording/ProblemWords.h"
#include "engine/records/GameInfo.h"

namespace noughts {
namespace {

QString openingOfGame(const Game& game, const GameInfo& info)
{
    constexpr int movesShown = 8;
    if (QString name = OpeningWords::renjuOpening(game.rules(), game.moves());
        !name.isEmpty() && game.setup().isEmpty())
        return name;
    if (!info.openingName.empty())
        return GameSummary::tidy(info.openingName);
    std::string moves;
    for (const Cell move : game.moves().first(std::min(movesShown, game.length())))
        moves += cellName(move) + ' ';
    return GameSummary::tidy(moves);
}

} // namespace

GameSummary GameSummary::of(const TreeRecord& whole)
{
    const Record& record = whole.record;
    const GameInfo info = infoAlong(whole.tree, whole.endOfGame());
    return {.xName = tidy(record.xName),
            .oName = tidy(record.oName),
            .date = tidy(record.date),
            .result = record.declared.isOver() ? record.declared.result : record.game.finalResult(),
            .moves = record.game.length(),
            .opening = openingOfGame(record.game, info),
            .event = tidy(info.event)};
}

QString GameSummary::tidy(const std::string& text)
{
    constexpr int longest = 200;
    return ProblemWords::oneLine(withoutBidiControls(QString::fromStdString(text).left(longest)))
        .simplified();
}

QString GameSummary::score() const
{
    constexpr std::array scores{"", "1–0", "0–1", "½–½"};
    return scores.at(static_cast<int>(result));
}

} // namespace noughts
