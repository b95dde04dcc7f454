#include "app/storage/Unpacking.h"

#include "app/session/Settings.h"
#include "app/storage/CoachTables.h"
#include "app/storage/IdText.h"
#include "app/storage/MatchTable.h"
#include "app/storage/PeopleTable.h"
#include "app/storage/StateTable.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace noughts::unpacking {
namespace {

constexpr auto ratingPrefix = "puzzle rating ";
constexpr auto streakKey = "puzzle streak";
constexpr auto lessonsPrefix = "lessons ";
constexpr auto mendedPrefix = "mended ";
constexpr auto hostedPrefix = "hosted at ";
constexpr auto joinedPrefix = "joined ";
constexpr auto windowMatchKey = "window's match";

/// The rest of each key that begins so, with its value, in the order in which they were written.
QList<std::pair<QString, QString>> entriesAt(const Database& store, const QString& prefix)
{
    QList<std::pair<QString, QString>> entries;
    store.run("SELECT key, value FROM state WHERE key GLOB ? AND value <> '' ORDER BY rowid",
              {prefix + "?*"}, [&](const QSqlQuery& row) {
                  entries.append(
                      {row.value(0).toString().mid(prefix.size()), row.value(1).toString()});
              });
    return entries;
}

/// "PERSON RULES" had "RATING RESULTS". The one streak goes to whoever tried a puzzle last.
void copyRatings(const Database& store)
{
    const auto ratings = entriesAt(store, ratingPrefix);
    for (const auto& [key, value] : ratings) {
        const bool isLast = key == ratings.last().first;
        const QString person = key.section(u' ', 0, 0);
        if (person.isEmpty() || key.section(u' ', 1).isEmpty())
            continue;
        coachTables::setPuzzleRecord(
            store, person, key.section(u' ', 1),
            {{value.section(u' ', 0, 0).toDouble(), value.section(u' ', 1, 1).toInt()},
             isLast ? stateTable::find(store, streakKey).toInt() : 0});
    }
}

/// "lessons 5:ignored-three 1:far-away"
void copyLessons(const Database& store)
{
    for (const auto& [digest, value] : entriesAt(store, lessonsPrefix)) {
        QList<StoredLesson> lessons;
        for (const QString& lesson : value.split(u' ').mid(1)) {
            bool isNumber = false;
            if (const int ply = lesson.section(u':', 0, 0).toInt(&isNumber); isNumber)
                lessons.append({ply, lesson.section(u':', 1)});
        }
        coachTables::setLessons(store, digest, lessons);
    }
}

/// "5 1". They were not kept by person, so they go to everyone who played that game.
void copyMended(const Database& store)
{
    const auto entries = entriesAt(store, mendedPrefix);
    if (entries.isEmpty())
        return;
    QHash<QString, QSet<QString>> playersOf;
    store.run("SELECT game, x FROM rounds WHERE x GLOB 'human*' "
              "UNION SELECT game, o FROM rounds WHERE o GLOB 'human*'",
              {}, [&](const QSqlQuery& row) {
                  playersOf[coachTables::digestOf(row.value(0).toString())]
                      << row.value(1).toString();
              });
    for (const auto& [digest, plies] : entries) {
        for (const QString& person : playersOf.value(digest)) {
            for (const QString& ply : plies.split(u' '))
                coachTables::addMended(store, digest, ply.toInt(), person);
        }
    }
}

/// A field that the earliest stores lack is derived from the match's state.
void copyMatch(const Database& store, const MatchKey& key, const QString& packed)
{
    const QJsonObject json = QJsonDocument::fromJson(packed.toUtf8()).object();
    const QJsonObject state = QJsonDocument::fromJson(json["state"].toString().toUtf8()).object();
    const QUuid derivedRound = QUuid::createUuidV5(QUuid(state["round"].toString()),
                                                   QString(key.seat == "host" ? "0" : "1"));
    matchTable::remove(store, key);
    store.insert("matches",
                 {{"seat", key.seat},
                  {"place", key.place},
                  {"state", json["state"].toString()},
                  {"round", idText(QUuid(json["id"].toString(derivedRound.toString())))},
                  {"started", json["started"].toInteger(QDateTime::currentMSecsSinceEpoch())},
                  {"practice", state["practice"].toBool()},
                  {"token", json["token"].toString()},
                  {"code", json["code"].toString()},
                  {"gallery_code", json["gallery code"].toString()},
                  {"guest_name", json["guest"].toString()},
                  {"guest_is_page", json["page"].toBool()},
                  {"first_turn", json["first turn"].toInt(state["turn"].toInt())},
                  {"beginning", json["opening"].toString(state["game"].toString())}});
    const QJsonArray requests = json["requests"].toArray();
    for (int position = 0; position < requests.size(); ++position)
        store.run("INSERT INTO match_requests VALUES (?, ?, ?, ?)",
                  {position, key.seat, key.place, requests[position].toString()});
}

void copyMatches(const Database& store)
{
    for (const auto& [port, packed] : entriesAt(store, hostedPrefix))
        copyMatch(store, MatchKey::ofHost(port.toUShort()), packed);
    for (const auto& [code, packed] : entriesAt(store, joinedPrefix))
        copyMatch(store, MatchKey::ofGuest(code), packed);

    // "INVITATION RULES OPENING CLOCK @PERSON". Any word but the first may be missing.
    const QString packed = stateTable::find(store, windowMatchKey);
    if (packed.isEmpty())
        return;
    const QStringList words = packed.section(" @", 0, 0).split(u' ');
    store.insert("window_match", {{"invitation", words.first()},
                                  {"person", packed.section(" @", 1)},
                                  {"rules", words.value(1)},
                                  {"opening", words.value(2)},
                                  {"clock", words.value(3)}});
}

} // namespace

void copyPeople(const Database& store)
{
    Settings settings;
    settings.beginGroup("names");
    for (const QString& id : settings.allKeys())
        peopleTable::setName(store, id, settings.value(id).toString());
    settings.endGroup();
    for (const auto& [key, seat] : {std::pair{"people/first", Roster::firstSeat},
                                    {"people/second", Roster::secondSeat},
                                    {"people/level", Roster::level}}) {
        if (settings.contains(key))
            stateTable::save(store, seat, settings.value(key).toString());
    }
}

void copyState(const Database& store)
{
    peopleTable::addFromRounds(store);
    copyRatings(store);
    copyLessons(store);
    copyMended(store);
    copyMatches(store);
}

void clearState(const Database& store)
{
    for (const char* prefix : {ratingPrefix, streakKey, lessonsPrefix, mendedPrefix, hostedPrefix,
                               joinedPrefix, windowMatchKey})
        store.run("DELETE FROM state WHERE key GLOB ?", {QString(prefix) + u'*'});
}

void clearSettings()
{
    Settings settings;
    settings.remove("names");
    settings.remove("people");
}

} // namespace noughts::unpacking
