#pragma once

#include "app/storage/StarQueries.h"
#include "app/storage/Store.h"

namespace noughts {

/// The stars of whoever has the first seat, on the board in play. Like a score they are a sum, so
/// an undo takes one back.
class StarTracker final : public QObject {
    Q_OBJECT

public:
    /// The store must outlive it.
    explicit StarTracker(Store& store);

    /// Call it whenever the round in play changes.
    void follow(const Round& round);
    /// For when someone else has changed the stored rounds.
    void refresh();

    /// For each step of the ladder. None until the store has answered.
    std::optional<StarCounts> counts() const;
    /// Whether the round in play has earned one that was still missing.
    bool hasNewStar() const { return counts() != m_ofOtherRounds; }

signals:
    void changed();

private:
    Store& m_store;
    QString m_person;
    Rules m_rules;
    QUuid m_round;
    /// The level from which the round in play has won a star.
    std::optional<Level> m_beaten;
    std::optional<StarCounts> m_ofOtherRounds;
    QFuture<Store::Reading<StarCounts>> m_asked;
};

} // namespace noughts
