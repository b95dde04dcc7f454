#include "app/storage/StudyTable.h"

#include "app/session/UtcTime.h"
#include "app/storage/IdText.h"
#include "app/storage/StudyText.h"
#include "engine/records/GameText.h"
#include "engine/records/Sgf.h"

namespace noughts::studyTable {

namespace {

/// A longer text is stored in parts.
constexpr qsizetype longestInRow = 16 * 1024;

std::optional<Entry> entryOf(const QSqlQuery& row)
{
    try {
        return Entry{QUuid(row.value("id").toString()), row.value("title").toString(),
                     utcTimeAt(row.value("changed").toLongLong()),
                     readGameText(row.value("rules").toString().toStdString()).game.rules(),
                     row.value("variations").toInt()};
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

QList<Entry> entries(const Database& store, const QString& condition, const QVariantList& values)
{
    QList<Entry> found;
    store.run(QString("SELECT id, title, changed, rules, variations FROM studies WHERE %1 "
                      "ORDER BY changed DESC")
                  .arg(condition),
              values, [&](const QSqlQuery& row) {
                  // A damaged row hides no other.
                  if (const auto entry = entryOf(row))
                      found << *entry;
              });
    return found;
}

studyText::Loaded partsOf(const Database& store, const QSqlQuery& row)
{
    return studyText::load(store, row.value("id").toString(), row.value("parts").toByteArray());
}

std::optional<StoredStudy> studyOf(const Database& store, const QSqlQuery& row)
{
    try {
        const QByteArray text = row.value("sgf").toString().toUtf8() + partsOf(store, row).text;
        const auto whole =
            std::make_shared<const TreeRecord>(listSgf(text.toStdString()).front().read());
        const int place = row.value("place").toInt();
        StoredStudy study{QUuid(row.value("id").toString()), row.value("title").toString(), whole,
                          place > 0 && place < whole->tree.size() ? place : GameTree::root,
                          utcTimeAt(row.value("changed").toLongLong())};
        if (!row.isNull("file"))
            study.origin = {row.value("file").toString(), row.value("file_game").toInt(),
                            row.value("file_hash").toString()};
        study.openedAt = row.value("revision").toLongLong();
        return study;
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

/// Nodes are numbered afresh when they are read, but keep their order.
int storedPlace(const StoredStudy& study)
{
    const GameTree& tree = study.whole->tree;
    int place = 0;
    for (GameTree::Node node = GameTree::root; node != study.place && node != GameTree::none;
         node = tree.following(node))
        ++place;
    return place;
}

bool hasStudyWith(const Database& store, const char* column, const QString& value)
{
    return store.value(QString("SELECT 1 FROM studies WHERE %1 = ?").arg(column), {value})
        .isValid();
}

/// The id of the row that the study may be written to, which is added if there is none.
QString claimRow(const Database& store, const StoredStudy& study)
{
    const QVariant known =
        store.value("SELECT id FROM studies WHERE editor = ? OR (id = ? AND revision = ?)",
                    {idText(study.editor), idText(study.id), study.openedAt.value_or(-1)});
    if (known.isValid())
        return known.toString();

    const bool isTaken = hasStudyWith(store, "id", idText(study.id));
    QString id = idText(isTaken ? QUuid::createUuid() : study.id);
    QString title = study.title;
    for (int number = 2; isTaken && hasStudyWith(store, "title", title); ++number)
        title = QString("%1 (%2)").arg(study.title, QString::number(number));
    store.run("INSERT INTO studies (id, title, changed, rules, variations, place, sgf) "
              "VALUES (?, coalesce(?, ''), 0, '', 0, 0, '')",
              {id, title});
    return id;
}

} // namespace

void save(const Database& store, const StoredStudy& study)
{
    const QString id = claimRow(store, study);
    const std::string sgf = writeSgfTree(*study.whole);
    const bool isInRow = std::ssize(sgf) <= longestInRow;
    const FileOrigin origin = study.origin.value_or(FileOrigin{});
    // A revision is never used twice, even by a study that was deleted and has come back.
    store.run("UPDATE studies SET changed = ?, rules = ?, variations = ?, place = ?, sgf = ?, "
              "parts = ?, revision = random() & 0xFFFFFFFFFFFF, editor = ?, file = ?, "
              "file_game = ?, file_hash = ? WHERE id = ?",
              {study.changed.toMSecsSinceEpoch(),
               QString::fromStdString(rulesText(study.whole->rules())),
               study.whole->tree.leafCount(), storedPlace(study),
               isInRow ? QString::fromStdString(sgf) : QString(""),
               studyText::save(store, id, isInRow ? QByteArrayView() : QByteArrayView(sgf)),
               idText(study.editor), origin.path, origin.index, origin.hash, id});
}

void rename(const Database& store, const QUuid& id, const QString& title)
{
    store.run("UPDATE studies SET title = ? WHERE id = ?", {title, idText(id)});
}

void remove(const Database& store, const QUuid& id)
{
    store.run("DELETE FROM studies WHERE id = ?", {idText(id)});
    store.run("DELETE FROM study_parts WHERE study = ?", {idText(id)});
}

QList<Entry> list(const Database& store)
{
    return entries(store, "1", {});
}

std::optional<StoredStudy> find(const Database& store, const QUuid& id)
{
    std::optional<StoredStudy> study;
    store.run("SELECT * FROM studies WHERE id = ?", {idText(id)},
              [&](const QSqlQuery& row) { study = studyOf(store, row); });
    return study;
}

std::optional<Entry> editedBy(const Database& store, const QUuid& editor)
{
    const QList<Entry> found = entries(store, "editor = ?", {idText(editor)});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

std::optional<StoredStudy> editOf(const Database& store, const FileOrigin& origin,
                                  const TreeRecord& inFile)
{
    // The hash finds a game that has been moved, and the place one that has been changed.
    const QList<Entry> found = entries(store, "file_hash = ? OR (file = ? AND file_game = ?)",
                                       {origin.hash, origin.path, origin.index});
    auto study = found.isEmpty() ? std::nullopt : find(store, found.first().id);
    if (study && writeSgfTree(*study->whole) == writeSgfTree(inFile))
        return std::nullopt;
    return study;
}

int countWhole(const Database& store)
{
    int count = 0;
    store.run("SELECT id, parts FROM studies", {}, [&](const QSqlQuery& row) {
        count += static_cast<int>(partsOf(store, row).isWhole);
    });
    return count;
}

} // namespace noughts::studyTable
