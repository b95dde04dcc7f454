#include "app/storage/RoundTable.h"

#include "app/session/Names.h"
#include "app/session/UtcTime.h"
#include "app/storage/ContestColumns.h"
#include "app/storage/IdText.h"
#include "engine/records/GameText.h"

namespace noughts::roundTable {
namespace {

constexpr auto inScore = "rules = ? AND x = ? AND o = ? AND result = ?";
/// Well under SQLite's limit on the values of one statement.
constexpr int idsAtOnce = 500;

QStringList standingNames()
{
    return {"scored", "cleared", "imported", "practice"};
}

/// Calls `visit` with a clause and its values for a few of the ids at a time.
void forEachBatch(const QList<QUuid>& ids,
                  const std::function<void(const QString&, const QVariantList&)>& visit)
{
    for (qsizetype first = 0; first < ids.size(); first += idsAtOnce) {
        QVariantList values;
        for (const QUuid& id : ids.mid(first, idsAtOnce))
            values << idText(id);
        visit(QString("WHERE id IN (%1)").arg(Database::placeholders(values.size())), values);
    }
}

std::optional<Participant> participantOf(const QSqlQuery& row, const QString& side)
{
    auto player = Participant::ofId(row.value(side).toString());
    if (player) {
        player->name = tidyName(row.value(side + "_name").toString());
        player->alias = tidyName(row.value(side + "_alias").toString());
    }
    return player;
}

/// Another window may have renamed the person since they sat down.
QString currentName(const Database& store, const Participant& player)
{
    const QVariant stored = player.isHuman()
                                ? store.value("SELECT name FROM people WHERE id = ?", {player.id()})
                                : QVariant();
    return stored.isValid() ? stored.toString() : player.name;
}

std::optional<Round> roundOf(const QSqlQuery& row)
{
    const auto x = participantOf(row, "x");
    const auto o = participantOf(row, "o");
    const auto standing = standingNames().indexOf(row.value("standing").toString());
    if (!x || !o || standing < 0)
        return std::nullopt;
    try {
        return Round{.contest = contestColumns::read(row),
                     .players = {*x, *o, row.value("first_side") == "o" ? Mark::O : Mark::X},
                     .id = QUuid(row.value("id").toString()),
                     .started = utcTimeAt(row.value("started").toLongLong()),
                     .standing = static_cast<Round::Standing>(standing),
                     .givenMoves = std::max(0, row.value("given").toInt()),
                     .hasHints = row.value("hinted").toBool(),
                     .reset = QUuid(row.value("reset").toString())};
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

/// Calls `visit` with the values of `inScore`, and the points, for each result and each way round.
void forEachOutcome(const Pairing& pairing,
                    const std::function<void(const QVariantList&, Score)>& visit)
{
    const QString rules = QString::fromStdString(rulesText(pairing.rules));
    for (const Result result : {Result::XWins, Result::OWins, Result::Draw}) {
        for (const auto& [x, o] : {std::pair{pairing.x, pairing.o}, {pairing.o, pairing.x}})
            visit({rules, x, o, QString::fromUtf8(resultName(result))},
                  pairing.pointsFor(x, result));
    }
}

} // namespace

void save(const Database& store, const Round& round)
{
    // A round goes to the end of the history with its first move and with its result, so that
    // streaks follow the order of the results.
    const QVariant number = store.value(
        QString("SELECT number FROM rounds WHERE id = ? AND %1 AND (result <> 'open' OR NOT ?)")
            .arg(isListed),
        {idText(round.id), round.ending().isOver()});
    const Lineup& players = round.players;
    QVariantMap row{{"number", number},
                    {"id", idText(round.id)},
                    {"started", round.started.toMSecsSinceEpoch()},
                    {"rules", QString::fromStdString(rulesText(round.contest.game.rules()))},
                    {"x", players.x.id()},
                    {"o", players.o.id()},
                    {"standing", standingNames().at(static_cast<int>(round.standing))},
                    {"first_side", players.first == Mark::X ? "x" : "o"},
                    {"x_name", currentName(store, players.x)},
                    {"o_name", currentName(store, players.o)},
                    {"x_alias", players.x.alias},
                    {"o_alias", players.o.alias},
                    {"hinted", round.hasHints},
                    {"given", round.givenMoves},
                    {"reset", round.reset.isNull() ? QVariant() : idText(round.reset)}};
    row.insert(contestColumns::of(round.contest));
    store.insert("rounds", row, "REPLACE");
}

std::optional<Round> find(const Database& store, const QUuid& id)
{
    const QList<Round> found = findAll(store, {id});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<Round> findAll(const Database& store, const QList<QUuid>& ids)
{
    QList<Round> found;
    forEachBatch(ids, [&](const QString& clause, const QVariantList& values) {
        select(store, clause, values, [&](qint64, const Round& round) { found << round; });
    });
    return found;
}

void select(const Database& store, const QString& clauses, const QVariantList& values,
            const std::function<void(qint64, const Round&)>& onRound)
{
    store.run("SELECT * FROM rounds " + clauses, values, [&](const QSqlQuery& row) {
        if (const auto round = roundOf(row))
            onRound(row.value("number").toLongLong(), *round);
    });
}

void noteHelp(const Database& store, const QUuid& id)
{
    if (const auto round = find(store, id); round && round->canBeHelped())
        store.run("UPDATE rounds SET hinted = 1 WHERE id = ?", {idText(id)});
}

void remove(const Database& store, const QList<QUuid>& ids)
{
    forEachBatch(ids, [&](const QString& clause, const QVariantList& values) {
        store.run("DELETE FROM rounds " + clause, values);
    });
}

void removeIfUnlisted(const Database& store, const QUuid& id)
{
    store.run(QString("DELETE FROM rounds WHERE id = ? AND NOT ") + isListed, {idText(id)});
}

void rename(const Database& store, const QString& player, const QString& from, const QString& to)
{
    for (const char* side : {"x", "o"})
        store.run(QString("UPDATE rounds SET %1_name = ? WHERE %1 = ? AND "
                          "coalesce(%1_name, '') = coalesce(?, '')")
                      .arg(side),
                  {to, player, from});
}

Score score(const Database& store, const Pairing& pairing, const QList<QUuid>& leftOut,
            const QList<QUuid>& undoneResets)
{
    const QString count = QString("SELECT count(*) FROM rounds WHERE ") + inScore;
    Score total;
    store.read([&] {
        forEachOutcome(pairing, [&](const QVariantList& values, Score points) {
            int rounds = store.value(count + " AND standing = 'scored'", values).toInt();
            for (const QUuid& reset : undoneResets)
                rounds += store
                              .value(count + " AND standing = 'cleared' AND reset = ?",
                                     values + QVariantList{idText(reset)})
                              .toInt();
            total = total + points * rounds;
        });
        for (Round round : findAll(store, leftOut)) {
            if (undoneResets.contains(round.reset))
                round.standing = Round::Standing::Scored;
            total = total + round.pointsIn(pairing) * -1;
        }
    });
    return total;
}

Streak streak(const Database& store, const Pairing& pairing, const QUuid& except)
{
    const QString rows =
        QString("FROM rounds WHERE standing = 'scored' AND id <> ? AND ") + inScore;
    // The number of the latest win of each player, and of the latest draw.
    std::array<qint64, 3> latest{};
    const auto placeOf = [](Score points) { return points.o + 2 * points.draws; };
    forEachOutcome(pairing, [&](const QVariantList& values, Score points) {
        const qint64 number = store
                                  .value("SELECT number " + rows + " ORDER BY number DESC LIMIT 1",
                                         QVariantList{idText(except)} + values)
                                  .toLongLong();
        latest.at(placeOf(points)) = std::max(latest.at(placeOf(points)), number);
    });
    const int holder = latest[0] > latest[1] ? 0 : 1;
    const qint64 since = std::max(latest.at(1 - holder), latest[2]);
    if (latest.at(holder) <= since)
        return {};
    Streak found{holder == 0 ? pairing.x : pairing.o};
    forEachOutcome(pairing, [&](const QVariantList& values, Score points) {
        if (placeOf(points) == holder)
            found.length += store
                                .value("SELECT count(*) " + rows + " AND number > ?",
                                       QVariantList{idText(except)} + values + QVariantList{since})
                                .toInt();
    });
    return found;
}

void resetScore(const Database& store, const Pairing& pairing, const QUuid& reset,
                const QUuid& except)
{
    forEachOutcome(pairing, [&](const QVariantList& values, Score) {
        store.run(QString("UPDATE rounds SET standing = 'cleared', reset = ? "
                          "WHERE id <> ? AND standing = 'scored' AND ") +
                      inScore,
                  QVariantList{idText(reset), idText(except)} + values);
    });
}

void undoReset(const Database& store, const Pairing& pairing, const QUuid& reset)
{
    forEachOutcome(pairing, [&](const QVariantList& values, Score) {
        store.run(QString("UPDATE rounds SET standing = 'scored', reset = NULL "
                          "WHERE reset = ? AND standing = 'cleared' AND ") +
                      inScore,
                  QVariantList{idText(reset)} + values);
    });
}

} // namespace noughts::roundTable
