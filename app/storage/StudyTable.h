#pragma once

#include "app/files/FileOrigin.h"
#include "app/storage/Database.h"
#include "engine/records/TreeRecord.h"

#include <QDateTime>
#include <QUuid>

namespace noughts {

/// A study as it stands at one moment.
struct StoredStudy {
    QUuid id = QUuid::createUuid();
    QString title{};
    std::shared_ptr<const TreeRecord> whole{};
    /// The node on show.
    GameTree::Node place = GameTree::root;
    QDateTime changed = QDateTime::currentDateTimeUtc();
    /// The file that its game was opened from, or last saved to.
    std::optional<FileOrigin> origin{};

    /// One opening of the study, whose edits all follow from one another.
    QUuid editor = QUuid::createUuid();
    /// The revision that it was opened at. None for one that did not come from the store.
    std::optional<qint64> openedAt{};
    bool isEdited = false;

    bool belongsInStore() const { return openedAt || isEdited; }
};

/// Each study is a row, with its tree as SGF. Every failure throws StoreError.
namespace studyTable {

struct Entry {
    QUuid id;
    QString title;
    QDateTime changed;
    Rules rules;
    int variations = 0;
};

/// Adds the study, or replaces the revision that its editor knows. Where another editor has changed
/// that since, it becomes a study of its own, with a number after its title.
void save(const Database& store, const StoredStudy& study);
void rename(const Database& store, const QUuid& id, const QString& title);
void remove(const Database& store, const QUuid& id);

/// The newest first.
QList<Entry> list(const Database& store);
std::optional<StoredStudy> find(const Database& store, const QUuid& id);
/// The study whose last revision is this editor's.
std::optional<Entry> editedBy(const Database& store, const QUuid& editor);
/// The newest study of a file's game, unless it is just what the file has.
std::optional<StoredStudy> editOf(const Database& store, const FileOrigin& origin,
                                  const TreeRecord& inFile);
/// Those that lack no part.
int countWhole(const Database& store);

} // namespace studyTable
} // namespace noughts
