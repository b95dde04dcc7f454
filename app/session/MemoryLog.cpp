#include "app/session/MemoryLog.h"

namespace noughts {

void MemoryLog::save(const Round& round)
{
    m_rounds.insert_or_assign(round.id, round);
}

Score MemoryLog::scoreBefore(const Round& round)
{
    Score score;
    for (const auto& [id, other] : m_rounds) {
        if (id != round.id)
            score = score + other.contributionTo(round);
    }
    return score;
}

void MemoryLog::resetScore(const Round& round)
{
    for (auto& [id, other] : m_rounds) {
        if (other.contributionTo(round) != Score{})
            other.standing = Round::Standing::Cleared;
    }
}

} // namespace noughts
