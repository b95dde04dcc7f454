#pragma once

#include "app/session/Round.h"
#include "app/storage/Database.h"

/// Rounds as rows of the store. Every failure throws StoreError.
namespace noughts::roundTable {

void save(const Database& store, const Round& round);
std::optional<Round> find(const Database& store, const QUuid& id);
/// Calls `onRound` for each row that `clauses` (WHERE and what follows it) select, with its number.
/// A row that holds no legal game is passed over.
void select(const Database& store, const QString& clauses, const QVariantList& values,
            const std::function<void(qint64, const Round&)>& onRound);
void remove(const Database& store, const QUuid& id);
/// Removes the round if it was kept only to be resumed: it is empty, or was only looked at.
void removeIfUnlisted(const Database& store, const QUuid& id);

/// The score of the stored rounds that share a score with this one, but for those left out.
Score score(const Database& store, const Round& round, const QList<QUuid>& leftOut);
void resetScore(const Database& store, const Round& round);

} // namespace noughts::roundTable
