#pragma once

#include "engine/search/Searcher.h"

namespace noughts {

/// The yardstick for the gentle levels. It completes 95% of the lines that it can, and blocks 70%
/// of the other side's. Otherwise it adds to its fullest line, and else takes any cell. It sees
/// only the cells that it may play now and, among small boards, only the lines within one.
class SimulatedChild final : public Searcher {
public:
    /// What that description leaves open.
    struct Habits {
        bool opensInCentre = false;
        /// Whether it adds only to a line that the other side has not blocked.
        bool needsOpenLine = true;
    };

    explicit SimulatedChild(const Habits& habits) : m_habits(habits) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

private:
    Habits m_habits;
};

} // namespace noughts
