#pragma once

#include "app/session/Round.h"
#include "app/storage/Database.h"

/// Rounds as rows of the store. Every failure throws StoreError.
namespace noughts::roundTable {

/// SQL for whether History lists a row. The others are empty, or were never played here.
inline constexpr auto isListed = "(standing <> 'imported' AND (result <> 'open' OR game <> rules))";

void save(const Database& store, const Round& round);
std::optional<Round> find(const Database& store, const QUuid& id);
/// Those of a few hundred ids that are there.
QList<Round> findAll(const Database& store, const QList<QUuid>& ids);
/// Calls `onRound` for each row that `clauses` (WHERE and what follows it) select, with its number.
/// A row that holds no legal game is passed over.
void select(const Database& store, const QString& clauses, const QVariantList& values,
            const std::function<void(qint64, const Round&)>& onRound);
void noteHelp(const Database& store, const QUuid& id);
void remove(const Database& store, const QList<QUuid>& ids);
void removeIfUnlisted(const Database& store, const QUuid& id);
void rename(const Database& store, const QString& player, const QString& from, const QString& to);

/// The score without the rounds left out, and as if these resets had been undone.
Score score(const Database& store, const Pairing& pairing, const QList<QUuid>& leftOut,
            const QList<QUuid>& undoneResets = {});
/// Up to the latest round of the score, without `except`.
Streak streak(const Database& store, const Pairing& pairing, const QUuid& except);
void resetScore(const Database& store, const Pairing& pairing, const QUuid& reset,
                const QUuid& except);
void undoReset(const Database& store, const Pairing& pairing, const QUuid& reset);

} // namespace noughts::roundTable
