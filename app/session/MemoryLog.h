#pragma once

#include "app/session/RoundLog.h"

#include <QMap>

namespace noughts {

/// Rounds kept in memory alone.
class MemoryLog final : public RoundLog {
public:
    void save(const Round& round) override;
    Score scoreBefore(const Round& round) override;
    void resetScore(const Round& round) override;

    QList<QUuid> ids() const { return m_rounds.keys(); }

private:
    QMap<QUuid, Round> m_rounds;
};

} // namespace noughts
