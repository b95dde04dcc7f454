#pragma once

#include "engine/game/Cell.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace noughts {

using Clock = std::function<std::chrono::steady_clock::time_point()>;

/// What minimax thinks once it has finished a depth. None of it is proof.
struct SearchReport {
    int depth = 0;
    /// For the side to move, as Opinion::score.
    int score = 0;
    /// Where it sees the end: the plies until then, negative for a loss.
    std::optional<int> pliesToEnd{};
    std::uint64_t nodes = 0;
    /// The principal variation, which begins with the best move.
    std::vector<Cell> line{};
};

/// A search ends at whichever limit it meets first, or when it knows the answer.
struct Limits {
    static constexpr std::chrono::milliseconds usualTime{1000};

    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
    /// The most threads that the search may use. It uses no more than there are processors.
    int threads = 1;
    /// The most memory that it may take, in bytes.
    std::size_t memory = std::size_t{128} << 20;
    Clock clock = std::chrono::steady_clock::now;
    /// Called often, on the searching thread, with the nodes so far.
    std::function<void(std::uint64_t)> onProgress{};
    /// Called on the searching thread, at least once by any search that uses minimax.
    std::function<void(const SearchReport&)> onReport{};
    /// Moves that `best` leaves out, so that it finds the next best. Some other must be allowed.
    std::vector<Cell> excluded{};
    /// For a clock on which time that is saved can be used later. On a large board, `best` then
    /// takes less than `time` over a clear move, and up to this over a hard one.
    std::optional<std::chrono::milliseconds> longestTime{};
    /// Whether it may look the first moves up, in a game that has a book.
    bool usesBook = true;

    /// Takes time that has been spent off both limits of time.
    void deduct(std::chrono::milliseconds spent)
    {
        for (auto* limit : {&time, &longestTime}) {
            if (*limit)
                **limit -= std::min(**limit, spent);
        }
    }
};

} // namespace noughts
