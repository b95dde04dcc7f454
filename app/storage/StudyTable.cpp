#include "app/storage/StudyTable.h"

#include "app/storage/IdText.h"
#include "engine/records/GameText.h"
#include "engine/records/Sgf.h"

namespace noughts::studyTable {

namespace {

std::optional<Entry> entryOf(const QSqlQuery& row)
{
    try {
        return Entry{QUuid(row.value("id").toString()), row.value("title").toString(),
                     QDateTime::fromMSecsSinceEpoch(row.value("changed").toLongLong()),
                     readGameText(row.value("rules").toString().toStdString()).game.rules(),
                     row.value("variations").toInt()};
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

std::optional<StoredStudy> studyOf(const QUuid& id, const QSqlQuery& row)
{
    try {
        const auto whole = std::make_shared<const TreeRecord>(
            listSgf(row.value("sgf").toString().toStdString()).front().read());
        const int place = row.value("place").toInt();
        return StoredStudy{id, row.value("title").toString(), whole,
                           place > 0 && place < whole->tree.size() ? place : GameTree::root};
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

} // namespace

void save(const Database& store, const StoredStudy& study)
{
    // Nodes are numbered afresh when they are read, but keep their order.
    const GameTree& tree = study.whole->tree;
    int place = 0;
    for (GameTree::Node node = GameTree::root; node != study.place && node != GameTree::none;
         node = tree.following(node))
        ++place;
    store.run("REPLACE INTO studies VALUES (?, ?, ?, ?, ?, ?, ?)",
              {idText(study.id), study.title, study.changed.toMSecsSinceEpoch(),
               QString::fromStdString(rulesText(study.whole->rules())), tree.leafCount(), place,
               QString::fromStdString(writeSgfTree(*study.whole))});
}

void remove(const Database& store, const QUuid& id)
{
    store.run("DELETE FROM studies WHERE id = ?", {idText(id)});
}

QList<Entry> list(const Database& store)
{
    QList<Entry> entries;
    // An older store that cannot be written has not been given the table.
    if (!store.value("SELECT 1 FROM sqlite_master WHERE name = 'studies'").isValid())
        return entries;
    store.run("SELECT id, title, changed, rules, variations FROM studies ORDER BY changed DESC", {},
              [&](const QSqlQuery& row) {
                  // A damaged row hides no other.
                  if (const auto entry = entryOf(row))
                      entries << *entry;
              });
    return entries;
}

std::optional<StoredStudy> find(const Database& store, const QUuid& id)
{
    std::optional<StoredStudy> study;
    store.run("SELECT title, place, sgf FROM studies WHERE id = ?", {idText(id)},
              [&](const QSqlQuery& row) { study = studyOf(id, row); });
    return study;
}

} // namespace noughts::studyTable
