#include "app/storage/MatchTable.h"

#include "app/session/UtcTime.h"
#include "app/storage/ContestColumns.h"
#include "app/storage/IdText.h"
#include "engine/records/GameText.h"
#include "engine/records/RecordError.h"
#include "engine/records/TermsText.h"

namespace noughts::matchTable {
namespace {

using protocol::GuestRequest;
using protocol::MatchAction;
using protocol::MatchState;

template <typename Enum>
std::optional<Enum> enumNamed(const QVariant& word, std::span<const char* const> names)
{
    const auto found = std::ranges::find(names, word.toString());
    if (found == names.end())
        return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

QVariantMap stateColumns(const MatchState& state)
{
    QVariantMap row{{"shared_round", idText(state.round)},
                    {"revision", state.revision},
                    {"turn", state.turn},
                    {"acknowledged", state.acknowledged},
                    {"first_turn", state.firstTurnOfRound},
                    {"guest_side", state.guestMark == Mark::X ? "x" : "o"},
                    {"host_name", state.hostName},
                    {"x_wins", state.earlier.x},
                    {"o_wins", state.earlier.o},
                    {"draws", state.earlier.draws},
                    {"shared_practice", state.isPractice},
                    {"allows_draws", state.allowsDraws},
                    {"beginning", QString::fromStdString(gameText(state.beginning.board()))}};
    if (const auto& question = state.question) {
        row["asked_by"] = protocol::seatNames.at(static_cast<int>(question->by));
        row["asked_for"] = protocol::actionNames.at(static_cast<int>(question->action));
    }
    row.insert(contestColumns::of(state.contest));
    return row;
}

/// An empty state where the row holds no game.
MatchState stateIn(const QSqlQuery& row)
{
    const auto number = [&](const char* column) { return row.value(column).toInt(); };
    MatchState state{.revision = number("revision"),
                     .turn = number("turn"),
                     .acknowledged = number("acknowledged"),
                     .round = QUuid(row.value("shared_round").toString()),
                     .guestMark = row.value("guest_side") == "x" ? Mark::X : Mark::O,
                     .hostName = row.value("host_name").toString(),
                     .earlier = {number("x_wins"), number("o_wins"), number("draws")},
                     .isPractice = row.value("shared_practice").toBool(),
                     .allowsDraws = row.value("allows_draws").toBool(),
                     .firstTurnOfRound = number("first_turn")};
    const auto asker = enumNamed<protocol::Seat>(row.value("asked_by"), protocol::seatNames);
    const auto action = enumNamed<MatchAction>(row.value("asked_for"), protocol::actionNames);
    if (asker && action)
        state.question = {*asker, *action};
    try {
        state.contest = contestColumns::read(row);
        const std::string beginning = row.value("beginning").toString().toStdString();
        state.beginning =
            beginning.empty() ? Game(state.contest.game.rules()) : readGameText(beginning).game;
        return state;
    } catch (const RecordError&) {
        return {};
    }
}

StoredMatch matchOf(const QSqlQuery& row)
{
    return {.state = stateIn(row),
            .round = QUuid(row.value("round").toString()),
            .started = utcTimeAt(row.value("started").toLongLong()),
            .isPractice = row.value("practice").toBool(),
            .player = row.value("player").toString(),
            .token = row.value("token").toString(),
            .code = row.value("code").toString(),
            .spectatorCode = row.value("spectator_code").toString(),
            .guestName = row.value("guest_name").toString(),
            .isGuestAPage = row.value("guest_is_page").toBool()};
}

std::optional<GuestRequest> requestIn(const QSqlQuery& row)
{
    const auto action = enumNamed<MatchAction>(row.value("action"), protocol::actionNames);
    const auto step = readStep(row.value("step").toString().toStdString());
    if (!action || (action == MatchAction::Move && !step))
        return std::nullopt;
    return GuestRequest{*action, row.value("number").toInt(), row.value("turn").toInt(),
                        step.value_or(Step{})};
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
    QVariantMap row{{"seat", seat},
                    {"place", place},
                    {"round", idText(match.round)},
                    {"started", match.started.toMSecsSinceEpoch()},
                    {"practice", match.isPractice},
                    {"player", match.player},
                    {"token", match.token},
                    {"code", match.code},
                    {"spectator_code", match.spectatorCode},
                    {"guest_name", match.guestName},
                    {"guest_is_page", match.isGuestAPage}};
    row.insert(stateColumns(match.state));
    store.insert("matches", row);
    for (const auto& [action, number, turn, step] : match.requests) {
        store.run(
            "INSERT INTO match_requests VALUES (?, ?, ?, ?, ?, ?)",
            {seat, place, number, turn, protocol::actionNames.at(static_cast<int>(action)),
             action == MatchAction::Move ? QString::fromStdString(stepText(step)) : QString()});
    }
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
    if (!match)
        return match;
    store.run("SELECT * FROM match_requests WHERE seat = ? AND place = ? ORDER BY number",
              {key.seat, key.place}, [&](const QSqlQuery& row) {
                  if (const auto request = requestIn(row))
                      match->requests << *request;
              });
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
