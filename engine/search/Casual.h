#pragma once

#include "engine/search/FullStrength.h"
#include "engine/search/Solver.h"

// The opponents that are meant to be beaten. They ignore the limits, so that each plays the same
// on every machine.

namespace noughts {

/// Any allowed cell.
class RandomMover final : public Searcher {
public:
    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;
};

/// The level `easy`: wins, else blocks, else takes the free cell that lies on the most lines
/// and does not lose at once.
class Greedy final : public Searcher {
public:
    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;
};

/// Minimax held to a fixed amount of work. Now and then it slips: it plays a natural-looking move
/// near the play without thinking ahead. It never misses a win or a block on the spot.
class Amateur final : public Searcher {
public:
    struct Skill {
        std::uint64_t nodes = 0;
        int slipPercent = 0;
        /// How natural a slip must look, as naturalMove() takes it.
        int naturalPercent = 0;
        /// With nine cells or fewer left, and so all through 3x3, it sees to the end unless it
        /// slips.
        int endingSlipPercent = 0;
        /// How often it thinks after all, where it would have slipped and Glance::isAlarming().
        int alertPercent = 0;
        Strength strength = Strength::Light;
    };

    explicit Amateur(const Skill& skill) : m_skill(skill), m_fullStrength(skill.strength) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) override;

private:
    bool slips(const Board& board, Rng& random) const;
    Cell playHastily(const Board& board, Rng& random) const;
    Cell playEnding(const Board& board, Rng& random);

    Skill m_skill;
    Solver m_solver;
    FullStrength m_fullStrength;
};

} // namespace noughts
