#include "app/storage/MatchTable.h"

#include "app/session/UtcTime.h"
#include "app/storage/IdText.h"
#include "engine/records/GameText.h"
#include "engine/records/RecordError.h"
#include "engine/records/TermsText.h"

namespace noughts::matchTable {
namespace {

StoredMatch matchOf(const QSqlQuery& row)
{
    return {.state = row.value("state").toString(),
            .round = QUuid(row.value("round").toString()),
            .started = utcTimeAt(row.value("started").toLongLong()),
            .isPractice = row.value("practice").toBool(),
            .player = row.value("player").toString(),
            .token = row.value("token").toString(),
            .code = row.value("code").toString(),
            .spectatorCode = row.value("gallery_code").toString(),
            .guestName = row.value("guest_name").toString(),
            .isGuestAPage = row.value("guest_is_page").toBool(),
            .firstTurnOfRound = row.value("first_turn").toInt(),
            .beginning = row.value("beginning").toString()};
}

std::optional<WindowMatch> windowMatchOf(const QSqlQuery& row)
{
    const auto text = [&](const char* column) {
        return row.value(column).toString().toStdString();
    };
    WindowMatch match{row.value("invitation").toString(), row.value("person").toString()};
    if (text("rules").empty())
        return match;
    try {
        match.terms = {readGameText(text("rules")).game.rules(),
                       openingNamed(text("opening")).value_or(OpeningRule::None),
                       readClock(text("clock")).value_or(TimeControl{})};
        return match;
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

} // namespace

void add(const Database& store, const MatchKey& key, const StoredMatch& match)
{
    const auto& [seat, place] = key;
    store.insert("matches", {{"seat", seat},
                             {"place", place},
                             {"state", match.state},
                             {"round", idText(match.round)},
                             {"started", match.started.toMSecsSinceEpoch()},
                             {"practice", match.isPractice},
                             {"player", match.player},
                             {"token", match.token},
                             {"code", match.code},
                             {"gallery_code", match.spectatorCode},
                             {"guest_name", match.guestName},
                             {"guest_is_page", match.isGuestAPage},
                             {"first_turn", match.firstTurnOfRound},
                             {"beginning", match.beginning}});
    for (int position = 0; position < match.requests.size(); ++position)
        store.run("INSERT INTO match_requests VALUES (?, ?, ?, ?)",
                  {position, seat, place, match.requests[position]});
}

void remove(const Database& store, const MatchKey& key)
{
    for (const char* table : {"matches", "match_requests"})
        store.run(QString("DELETE FROM %1 WHERE seat = ? AND place = ?").arg(table),
                  {key.seat, key.place});
}

std::optional<StoredMatch> find(const Database& store, const MatchKey& key)
{
    std::optional<StoredMatch> match;
    store.run("SELECT * FROM matches WHERE seat = ? AND place = ?", {key.seat, key.place},
              [&](const QSqlQuery& row) { match = matchOf(row); });
    if (match)
        store.run(
            "SELECT message FROM match_requests WHERE seat = ? AND place = ? ORDER BY position",
            {key.seat, key.place},
            [&](const QSqlQuery& row) { match->requests << row.value(0).toString(); });
    return match;
}

void setWindowMatch(const Database& store, const std::optional<WindowMatch>& match)
{
    store.run("DELETE FROM window_match");
    if (!match)
        return;
    QVariantMap row{{"invitation", match->invitation}, {"person", match->person}};
    if (const auto& terms = match->terms) {
        row["rules"] = QString::fromStdString(rulesText(terms->rules));
        row["opening"] = QString::fromUtf8(openingName(terms->opening));
        row["clock"] = QString::fromStdString(clockText(terms->clock));
    }
    store.insert("window_match", row);
}

std::optional<WindowMatch> windowMatch(const Database& store)
{
    std::optional<WindowMatch> match;
    store.run("SELECT * FROM window_match", {},
              [&](const QSqlQuery& row) { match = windowMatchOf(row); });
    return match;
}

} // namespace noughts::matchTable
