#include "app/storage/RoundTable.h"

#include "engine/records/GameText.h"

namespace noughts::roundTable {
namespace {

constexpr auto roundColumns = "id, started, rules, x, o, result, standing, reopened, cursor, "
                              "x_name, o_name, x_alias, o_alias, game, hinted, resigned";
constexpr auto inScore = "rules = ? AND x = ? AND o = ? AND standing = 'scored' AND result = ?";

QStringList standingNames()
{
    return {"scored", "cleared", "imported"};
}

QString idText(const QUuid& id)
{
    return id.toString(QUuid::WithoutBraces);
}

std::optional<Participant> participantOf(const QSqlQuery& row, const QString& side)
{
    auto player = Participant::ofId(row.value(side).toString());
    if (player) {
        player->name = row.value(side + "_name").toString();
        player->alias = row.value(side + "_alias").toString();
    }
    return player;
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
                    {*x, *o},
                    QUuid(row.value("id").toString()),
                    QDateTime::fromMSecsSinceEpoch(row.value("started").toLongLong(), Qt::UTC),
                    static_cast<Round::Standing>(standing),
                    row.value("reopened").toBool()};
        round.hasHints = row.value("hinted").toBool();
        if (row.value("resigned").toBool())
            round.resigned = row.value("result") == "x" ? Mark::O : Mark::X;
        round.game.seek(row.value("cursor").toInt());
        return round;
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

/// Calls `visit` with the values of `inScore` for each result and each way round of the players.
void forEachOutcome(const Round& round,
                    const std::function<void(const QVariantList&, Score)>& visit)
{
    const QString rules = QString::fromStdString(rulesText(round.game.rules()));
    const Lineup& players = round.players;
    for (const Result result : {Result::XWins, Result::OWins, Result::Draw}) {
        const QString name = QString::fromUtf8(resultName(result));
        visit({rules, players.x.id(), players.o.id(), name}, Score::of(result));
        visit({rules, players.o.id(), players.x.id(), name}, Score::of(result).swapped());
    }
}

} // namespace

void save(const Database& store, const Round& round)
{
    const Game& game = round.game;
    const Lineup& players = round.players;
    const QVariantList values{idText(round.id),
                              round.started.toMSecsSinceEpoch(),
                              QString::fromStdString(rulesText(game.rules())),
                              players.x.id(),
                              players.o.id(),
                              QString::fromUtf8(resultName(round.result())),
                              standingNames().at(static_cast<int>(round.standing)),
                              round.isReopened,
                              game.cursor(),
                              players.x.name,
                              players.o.name,
                              players.x.alias,
                              players.o.alias,
                              QString::fromStdString(gameText(game.rules(), game.moves())),
                              round.hasHints,
                              round.resigned != Mark::None};
    // A round keeps its number, and so its place in the history.
    store.run(
        QString(
            "REPLACE INTO rounds (number, %1) VALUES ((SELECT number FROM rounds WHERE id = ?)%2)")
            .arg(roundColumns, QString(", ?").repeated(values.size())),
        QVariantList{idText(round.id)} + values);
}

std::optional<Round> find(const Database& store, const QUuid& id)
{
    std::optional<Round> found;
    select(store, "WHERE id = ?", {idText(id)}, [&](qint64, const Round& round) { found = round; });
    return found;
}

void select(const Database& store, const QString& clauses, const QVariantList& values,
            const std::function<void(qint64, const Round&)>& onRound)
{
    store.run(QString("SELECT number, %1 FROM rounds %2").arg(roundColumns, clauses), values,
              [&](const QSqlQuery& row) {
                  if (const auto round = roundOf(row))
                      onRound(row.value(0).toLongLong(), *round);
              });
}

void remove(const Database& store, const QUuid& id)
{
    store.run("DELETE FROM rounds WHERE id = ?", {idText(id)});
}

void removeIfUnlisted(const Database& store, const QUuid& id)
{
    store.run("DELETE FROM rounds WHERE id = ? AND NOT listed", {idText(id)});
}

Score score(const Database& store, const Round& round, const QList<QUuid>& leftOut)
{
    Score total;
    store.read([&] {
        forEachOutcome(round, [&](const QVariantList& values, Score each) {
            total =
                total +
                each * store.value(QString("SELECT count(*) FROM rounds WHERE ") + inScore, values)
                           .toInt();
        });
        for (const QUuid& id : leftOut) {
            if (const auto stored = find(store, id))
                total = total + stored->contributionTo(round) * -1;
        }
    });
    return total;
}

void resetScore(const Database& store, const Round& round)
{
    forEachOutcome(round, [&](const QVariantList& values, Score) {
        store.run(QString("UPDATE rounds SET standing = 'cleared' WHERE ") + inScore, values);
    });
}

} // namespace noughts::roundTable
