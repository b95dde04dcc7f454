#pragma once

#include "app/cli/match/Entrant.h"
#include "app/cli/match/MatchStatistics.h"
#include "engine/game/Contest.h"

#include <mutex>

namespace noughts {

/// Plays pairs of games between two entrants, and keeps the figures.
class Match {
public:
    struct Timing {
        int moves = 0;
        double seconds = 0;
        double longestSeconds = 0;
        /// Those in positions that were still undecided, for an entrant that goes by the time.
        int undecidedMoves = 0;
        double undecidedSeconds = 0;
        int overTime = 0;
        /// Fouls too.
        int forfeits = 0;
        int lostOnTime = 0;
    };

    explicit Match(std::array<Entrant, 2> entrants) : m_entrants(std::move(entrants)) {}

    /// Plays the opening with both colours. Several threads may call it at once.
    MatchStatistics playPair(const Contest& opening, std::uint64_t seed);

    // For when no game is being played.
    const Entrant& entrant(int side) const { return m_entrants.at(side); }
    const MatchStatistics& statistics() const { return m_statistics; }
    const Timing& timing(int side) const { return m_timings.at(side); }
    /// Every game, as one SGF collection.
    const std::string& sgf() const { return m_sgf; }

private:
    struct TimedMove {
        int side = 0;
        /// Before the move.
        Board board;
        double seconds = 0;
    };

    /// `xSide` is the entrant who begins as X, and the score is by the sides that they began with.
    Score play(const Contest& opening, int xSide, std::uint64_t seed);
    void recordUndecided(const std::vector<TimedMove>& moves);
    void recordMove(int side, double seconds, Ending::Reason reason);

    std::array<Entrant, 2> m_entrants;
    std::mutex m_mutex;
    MatchStatistics m_statistics;
    std::array<Timing, 2> m_timings;
    std::string m_sgf;
};

} // namespace noughts
