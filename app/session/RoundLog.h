#pragma once

#include "app/session/Round.h"

namespace noughts {

/// Where a Session keeps its rounds. The score is derived from them.
class RoundLog {
public:
    virtual ~RoundLog() = default;

    /// Adds the round, or replaces the one with its id.
    virtual void save(const Round& round) = 0;
    /// The score of the other rounds that share a score with this one.
    virtual Score scoreBefore(const Round& round) = 0;
    /// Takes the rounds that share a score with this one out of it, and keeps them.
    virtual void resetScore(const Round& round) = 0;
};

} // namespace noughts
