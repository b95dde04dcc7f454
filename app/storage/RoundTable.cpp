#include "app/storage/RoundTable.h"

#include "app/session/Names.h"
#include "app/session/UtcTime.h"
#include "app/storage/IdText.h"
#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"

namespace noughts::roundTable {
namespace {

constexpr auto roundColumns = "id, started, rules, x, o, result, standing, reopened, cursor, "
                              "x_name, o_name, x_alias, o_alias, game, hinted, resigned, given, "
                              "reset, ending, opening, clock, x_time, o_time, x_owed, o_owed";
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

/// The column `resigned` marks any ending that the board does not show. Release 0.1 gave no reason.
Ending declaredIn(const QSqlQuery& row)
{
    const QString result = row.value("result").toString();
    if (!row.value("resigned").toBool())
        return {};
    if (result == "draw")
        return Ending::agreedDraw();
    Ending ending = Ending::resignationBy(result == "x" ? Mark::O : Mark::X);
    for (const auto reason : {Ending::Reason::Forfeit, Ending::Reason::Timeout}) {
        if (row.value("ending").toString().toStdString() == reasonName(reason))
            ending.reason = reason;
    }
    return ending;
}

GameClock clockIn(const QSqlQuery& row)
{
    const auto control = readClock(row.value("clock").toString().toStdString());
    GameClock clock{control.value_or(TimeControl{})};
    for (const auto& [column, side] : {std::pair{"x_time", Mark::X}, {"o_time", Mark::O}}) {
        if (control && !row.isNull(column))
            clock.set(side, GameClock::Time(row.value(column).toLongLong()));
    }
    clock.owed = {GameClock::Time(std::max(0LL, row.value("x_owed").toLongLong())),
                  GameClock::Time(std::max(0LL, row.value("o_owed").toLongLong()))};
    return clock;
}

std::optional<Round> roundOf(const QSqlQuery& row)
{
    const auto x = participantOf(row, "x");
    const auto o = participantOf(row, "o");
    const auto standing = standingNames().indexOf(row.value("standing").toString());
    if (!x || !o || standing < 0)
        return std::nullopt;
    try {
        Round round{readGameText(row.value("game").toString().toStdString()).game,
                    {*x, *o, row.value("side") == "o" ? Mark::O : Mark::X},
                    QUuid(row.value("id").toString()),
                    utcTimeAt(row.value("started").toLongLong()),
                    static_cast<Round::Standing>(standing)};
        round.givenMoves = std::max(0, row.value("given").toInt());
        round.hasHints = row.value("hinted").toBool();
        round.reset = QUuid(row.value("reset").toString());
        round.contest.declared = declaredIn(row);
        round.contest.clock = clockIn(row);
        // Release 0.1 also stored the move that was merely being looked at.
        if (row.value("reopened").toBool())
            round.contest.game.seek(row.value("cursor").toInt());
        round.contest.opening =
            readOpening(row.value("opening").toString().toStdString(), round.contest.game)
                .value_or(Opening());
        return round;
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
    const Game& game = round.contest.game;
    const Lineup& players = round.players;
    const QVariantList values{idText(round.id),
                              round.started.toMSecsSinceEpoch(),
                              QString::fromStdString(rulesText(game.rules())),
                              players.x.id(),
                              players.o.id(),
                              QString::fromUtf8(resultName(round.result())),
                              standingNames().at(static_cast<int>(round.standing)),
                              game.canRedo(),
                              game.cursor(),
                              currentName(store, players.x),
                              currentName(store, players.o),
                              players.x.alias,
                              players.o.alias,
                              QString::fromStdString(wholeGameText(game)),
                              round.hasHints,
                              round.contest.declared.isOver(),
                              round.givenMoves,
                              round.reset.isNull() ? QVariant() : idText(round.reset),
                              QString::fromUtf8(reasonName(round.ending().reason)),
                              QString::fromStdString(openingText(round.contest.opening)),
                              QString::fromStdString(clockText(round.contest.clock.control)),
                              static_cast<qint64>(round.contest.clock.leftFor(Mark::X).count()),
                              static_cast<qint64>(round.contest.clock.leftFor(Mark::O).count()),
                              static_cast<qint64>(round.contest.clock.owed[0].count()),
                              static_cast<qint64>(round.contest.clock.owed[1].count()),
                              players.first == Mark::X ? "x" : "o"};
    // A round goes to the end of the history with its first move and with its result, so that
    // streaks follow the order of the results.
    store.run(QString("REPLACE INTO rounds (number, %1, first_side) "
                      "VALUES ((SELECT number FROM rounds WHERE id = ? AND %3 "
                      "AND (result <> 'open' OR NOT ?)), %2)")
                  .arg(roundColumns, Database::placeholders(values.size()), isListed),
              QVariantList{idText(round.id), round.ending().isOver()} + values);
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
    store.run(QString("SELECT number, %1, %2 AS side FROM rounds %3")
                  .arg(roundColumns, firstSide, clauses),
              values, [&](const QSqlQuery& row) {
                  if (const auto round = roundOf(row))
                      onRound(row.value(0).toLongLong(), *round);
              });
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
