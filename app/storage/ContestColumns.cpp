#include "app/storage/ContestColumns.h"

#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"

namespace noughts::contestColumns {
namespace {

std::string textIn(const QSqlQuery& row, const char* column)
{
    return row.value(column).toString().toStdString();
}

/// Any other ending is left for the board to show.
Ending declaredIn(const QSqlQuery& row)
{
    using enum Ending::Reason;
    for (const auto reason : {Resignation, Forfeit, Agreement, Timeout, Unstated}) {
        if (textIn(row, "ending") != reasonName(reason))
            continue;
        for (const Result result : {Result::XWins, Result::OWins, Result::Draw}) {
            if (textIn(row, "result") == resultName(result))
                return {result, reason};
        }
    }
    return {};
}

GameClock clockIn(const QSqlQuery& row)
{
    const auto control = readClock(textIn(row, "clock"));
    GameClock clock{control.value_or(TimeControl{})};
    for (const auto& [column, side] : {std::pair{"x_time", Mark::X}, {"o_time", Mark::O}}) {
        if (control && !row.isNull(column))
            clock.set(side, GameClock::Time(row.value(column).toLongLong()));
    }
    clock.owed = {GameClock::Time(std::max(0LL, row.value("x_owed").toLongLong())),
                  GameClock::Time(std::max(0LL, row.value("o_owed").toLongLong()))};
    return clock;
}

} // namespace

QVariantMap of(const Contest& contest)
{
    const GameClock& clock = contest.clock;
    return {{"game", QString::fromStdString(wholeGameText(contest.game))},
            {"cursor", contest.game.cursor()},
            {"opening", QString::fromStdString(openingText(contest.opening))},
            {"result", QString::fromUtf8(resultName(contest.ending().result))},
            {"ending", QString::fromUtf8(reasonName(contest.ending().reason))},
            {"clock", QString::fromStdString(clockText(clock.control))},
            {"x_time", static_cast<qint64>(clock.left[0].count())},
            {"o_time", static_cast<qint64>(clock.left[1].count())},
            {"x_owed", static_cast<qint64>(clock.owed[0].count())},
            {"o_owed", static_cast<qint64>(clock.owed[1].count())}};
}

Contest read(const QSqlQuery& row)
{
    Contest contest(readGameText(textIn(row, "game")).game);
    if (!row.isNull("cursor"))
        contest.game.seek(row.value("cursor").toInt());
    contest.opening = readOpening(textIn(row, "opening"), contest.game).value_or(Opening());
    contest.clock = clockIn(row);
    contest.declared = declaredIn(row);
    return contest;
}

} // namespace noughts::contestColumns
