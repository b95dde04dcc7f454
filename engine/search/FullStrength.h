#pragma once

#include "engine/search/SearchMethods.h"

namespace noughts {

/// The level `best`, in any game: perfect play where the solver can prove it in the time, and
/// minimax elsewhere.
class FullStrength final : public Searcher {
public:
    explicit FullStrength(Strength strength)
        : m_best([strength](const SearchMethods& methods) { return methods.makeBest(strength); })
    {
    }

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override
    {
        return m_best.of(board.rules()).search(board, limits, random, std::move(stop));
    }

private:
    PerGame<Searcher> m_best;
};

} // namespace noughts
