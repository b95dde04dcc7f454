#pragma once

#include "app/storage/Change.h"
#include "app/storage/PeopleTable.h"

#include <QHash>

#include <list>

namespace noughts {

/// What the user would lose with a backlog.
struct Unsaved {
    QList<Round> rounds;
    QList<StoredStudy> studies;
    /// Names, puzzle results, resets or deletions.
    bool hasOtherChanges = false;

    bool isEmpty() const { return rounds.isEmpty() && studies.isEmpty() && !hasOtherChanges; }
};

/// The changes that are not in the store yet, in order. A change takes the place of any that it
/// makes pointless, so a long outage keeps one entry for each round, not for each move.
class Backlog {
public:
    void add(Change change);
    bool isEmpty() const { return m_changes.empty(); }
    std::size_t size() const { return m_changes.size(); }
    const std::list<Change>& changes() const { return m_changes; }

    /// Commits the oldest few in one transaction, so that a failure costs the same however many
    /// are waiting. Throws StoreError, and then keeps them.
    void commitSome(const Database& store);

    // What the store will say once everything is committed. `store` is null if it cannot be read.
    Score score(const Database* store, const Pairing& pairing, const QUuid& except) const;
    QString value(const Database* store, const QString& key) const;
    std::optional<Round> round(const Database* store, const QUuid& id) const;
    Roster roster(const Database* store) const;
    PuzzleStars puzzleStars(const Database* store, const QString& person) const;
    std::optional<StoredMatch> match(const Database* store, const MatchKey& key) const;
    std::optional<WindowMatch> windowMatch(const Database* store) const;

    /// Whether an edit of theirs is waiting, or any new title.
    bool hasEditBy(const QUuid& editor) const;
    Unsaved unsaved(const Database* store) const;

private:
    template <typename Kind>
    const Kind* waiting(const Kind& like) const;

    std::list<Change> m_changes;
    QHash<QString, std::list<Change>::iterator> m_bySubject;
};

} // namespace noughts
