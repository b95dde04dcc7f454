#pragma once

#include "app/files/FileOrigin.h"
#include "app/storage/Database.h"
#include "engine/records/TreeRecord.h"

#include <QDateTime>
#include <QUuid>

namespace noughts {

/// A study as it stands at one moment.
struct StoredStudy {
    QUuid id{};
    QString title{};
    std::shared_ptr<const TreeRecord> whole{};
    /// The node on show.
    GameTree::Node place = GameTree::root;
    QDateTime changed = QDateTime::currentDateTimeUtc();
    /// The file that its game was opened from, or last saved to.
    std::optional<FileOrigin> origin{};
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

/// Adds the study, or replaces the one with its id.
void save(const Database& store, const StoredStudy& study);
void remove(const Database& store, const QUuid& id);
/// The newest first.
QList<Entry> list(const Database& store);
std::optional<StoredStudy> find(const Database& store, const QUuid& id);

} // namespace studyTable
} // namespace noughts
