#pragma once

#include "engine/search/Searcher.h"

#include <memory>
#include <string_view>
#include <vector>

namespace noughts {

/// Weakest first, as far as one order holds on all boards, and then Mcts, which stands apart.
enum class Level {
    Random,
    Beginner,
    Learner,
    Easy,
    Novice,
    Medium,
    Hard,
    Expert,
    Master,
    Champion,
    Best,
    Mcts
};

inline constexpr std::array allLevels{Level::Random, Level::Beginner, Level::Learner, Level::Easy,
                                      Level::Novice, Level::Medium,   Level::Hard,    Level::Expert,
                                      Level::Master, Level::Champion, Level::Best,    Level::Mcts};

/// The name that command lines and the store use.
std::string_view levelName(Level level);
std::optional<Level> levelNamed(std::string_view name);

std::unique_ptr<Searcher> makeSearcher(Level level);

/// The levels worth offering under these rules, weakest first: those that really differ there. It
/// starts with Beginner and ends with Best, and never has Random or Mcts.
std::vector<Level> ladderFor(const Rules& rules);

/// Which evaluation to search with, in a game that has two.
enum class Strength {
    /// That of most levels below Best. It never changes, so it also serves as a yardstick.
    Light,
    Full,
};

} // namespace noughts
