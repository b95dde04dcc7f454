#include "app/storage/ProgressQueries.h"

#include "app/storage/RoundTable.h"
#include "engine/records/GameText.h"

namespace noughts::progress {
namespace {

/// The finished rounds of one person, who is its one value, among the newest 50,000. A query must
/// not add a plain `rules = ?`, or SQLite takes the score's index and sorts every round of those
/// rules.
constexpr auto whereFinishedBy =
    "WHERE number > (SELECT max(number) FROM rounds) - 50000 AND ? IN (x, o) "
    "AND result <> 'open' AND standing <> 'imported' ";

} // namespace

QList<Round> latestRounds(const Database& store, const QString& person, int count,
                          const std::optional<Rules>& rules)
{
    QList<Round> rounds;
    roundTable::select(
        store,
        QString(whereFinishedBy) + "AND rules = coalesce(?, rules) ORDER BY number DESC LIMIT ?",
        {person, rules ? QString::fromStdString(rulesText(*rules)) : QVariant(), count},
        [&](qint64, const Round& round) { rounds << round; });
    return rounds;
}

std::vector<Rules> rulesPlayed(const Database& store, const QString& person)
{
    std::vector<Rules> all;
    roundTable::select(
        store,
        QString("WHERE number IN (SELECT max(number) FROM rounds %1 GROUP BY +rules) "
                "ORDER BY number DESC")
            .arg(whereFinishedBy),
        {person}, [&](qint64, const Round& round) { all.push_back(round.contest.game.rules()); });
    return all;
}

std::vector<RatedRound> ratedRounds(const Database& store, const QString& person,
                                    const Rules& rules)
{
    std::vector<RatedRound> all;
    roundTable::select(
        store,
        QString(whereFinishedBy) + "AND +rules = ? AND standing <> 'practice' AND NOT hinted "
                                   "AND NOT (x GLOB 'human*' AND o GLOB 'human*') "
                                   "ORDER BY number DESC LIMIT 1000",
        {person, QString::fromStdString(rulesText(rules))}, [&](qint64, const Round& round) {
            const Mark side = round.players.x.id() == person ? Mark::X : Mark::O;
            if (const auto level = round.players[opponent(side)].level)
                all.push_back({round.contest.game, side, *level, round.result()});
        });
    std::ranges::reverse(all);
    return all;
}

} // namespace noughts::progress
