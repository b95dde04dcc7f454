#pragma once

#include "engine/coach/Analysis.h"

namespace noughts {

/// The best few moves, each with its value and how play may go on. Moves that are mirror images
/// in the position are one.
struct BestLines {
    struct Line {
        MoveValue value;
        int depth = 0;
    };

    /// The best first.
    std::vector<Line> lines{};
    /// So far, by the thread that was called.
    std::uint64_t nodes = 0;
};

/// Searches in ever longer rounds, and reports after each, until all of its lines are proved, the
/// nodes are spent or it is stopped. It has no time limit. The game must not be over.
void findBestLines(const Board& board, int count, const Limits& limits, const std::stop_token& stop,
                   const std::function<void(const BestLines&)>& report);

} // namespace noughts
