#pragma once

#include "app/session/RoundLog.h"

#include <map>

namespace noughts {

/// Rounds that last as long as the program runs.
class MemoryLog final : public RoundLog {
public:
    void save(const Round& round) override;
    Score scoreBefore(const Round& round) override;
    void resetScore(const Round& round) override;

private:
    std::map<QUuid, Round> m_rounds;
};

} // namespace noughts
