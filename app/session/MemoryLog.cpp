#include "app/session/MemoryLog.h"

namespace noughts {

void MemoryLog::save(const Round& round)
{
    m_rounds.insert(round.id, round);
}

Score MemoryLog::scoreBefore(const Round& round)
{
    Score score;
    for (const Round& other : std::as_const(m_rounds)) {
        if (other.id != round.id)
            score = score + other.contributionTo(round);
    }
    return score;
}

void MemoryLog::resetScore(const Round& round)
{
    for (Round& other : m_rounds) {
        if (other.contributionTo(round) != Score{})
            other.standing = Round::Standing::Cleared;
    }
}

} // namespace noughts
