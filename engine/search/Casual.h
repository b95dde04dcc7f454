#pragma once

#include "engine/search/Expert.h"

// The opponents that are meant to be beaten. They ignore the limits, so that each plays the same
// on every machine.

namespace noughts {

/// Any free cell.
class RandomMover final : public Searcher {
public:
    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;
};

/// Wins, else blocks, else takes the free cell that lies on the most lines.
class Beginner final : public Searcher {
public:
    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;
};

/// Minimax held to a fixed amount of work. Now and then it slips: it plays a natural-looking move
/// without thinking ahead. It never misses a win or a block on the spot.
class Amateur final : public Searcher {
public:
    struct Skill {
        std::uint64_t nodes = 0;
        int slipPercent = 0;
        /// How natural a slip must look, as naturalMove() takes it.
        int naturalPercent = 70;
    };

    explicit Amateur(const Skill& skill) : m_skill(skill) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

private:
    Skill m_skill;
    Expert m_expert;
};

} // namespace noughts
