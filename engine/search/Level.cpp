#include "engine/search/Level.h"

#include "engine/search/Casual.h"
#include "engine/search/Child.h"
#include "engine/search/FullStrength.h"
#include "engine/search/Mcts.h"

namespace noughts {

std::string_view levelName(Level level)
{
    constexpr std::array<std::string_view, allLevels.size()> names{
        "random", "beginner", "learner", "easy",     "novice", "medium",
        "hard",   "expert",   "master",  "champion", "best",   "mcts"};
    return names.at(static_cast<int>(level));
}

std::optional<Level> levelNamed(std::string_view name)
{
    const auto* found = std::ranges::find(allLevels, name, levelName);
    return found == allLevels.end() ? std::nullopt : std::optional(*found);
}

std::unique_ptr<Searcher> makeSearcher(Level level)
{
    const auto amateur = [](const Amateur::Skill& skill) {
        return std::make_unique<Amateur>(skill);
    };
    // The skills were chosen with `noughts-cli bench ladder child`.
    switch (level) {
    case Level::Random:
        return std::make_unique<RandomMover>();
    case Level::Beginner:
        return std::make_unique<Child>(Child::Attention{90, 63, 0});
    case Level::Learner:
        return std::make_unique<Child>(Child::Attention{95, 92, 25});
    case Level::Easy:
        return std::make_unique<Greedy>();
    case Level::Novice:
        return amateur({0, 100, 44, 28, 40});
    case Level::Medium:
        return amateur({1, 64, 48, 16, 90});
    case Level::Hard:
        return amateur({1, 24, 55, 5, 100});
    case Level::Expert:
        return amateur({60, 9, 60, 2, 100});
    case Level::Master:
        return amateur({500, 3, 60, 1, 100});
    case Level::Champion:
        return amateur({3'000, 0, 100, 0, 0});
    case Level::Best:
        return std::make_unique<FullStrength>(Strength::Full);
    case Level::Mcts:
        break;
    }
    return std::make_unique<Mcts>();
}

std::vector<Level> ladderFor(const Rules& rules)
{
    return SearchMethods::of(rules).ladder(rules);
}

} // namespace noughts
