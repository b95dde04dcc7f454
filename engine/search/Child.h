#pragma once

#include "engine/search/Searcher.h"

namespace noughts {

/// Plays as a young child does: beside the marks that are there, with no thinking ahead, and now
/// and then overlooking a win or a threat. It ignores the limits.
class Child final : public Searcher {
public:
    /// How often it does each thing.
    struct Attention {
        int winPercent = 0;
        /// Also how often it keeps off a cell that loses at once.
        int blockPercent = 0;
        /// Otherwise it picks a cell that looks good this often, and else any that is near.
        int carePercent = 0;
    };

    explicit Child(const Attention& attention) : m_attention(attention) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

private:
    Attention m_attention;
};

} // namespace noughts
