#include "engine/search/Level.h"

#include "engine/search/Casual.h"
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
    switch (level) {
    case Level::Random:
        return std::make_unique<RandomMover>();
    case Level::Best:
        return std::make_unique<FullStrength>(Strength::Full);
    case Level::Mcts:
        return std::make_unique<Mcts>();
    default:
        return std::make_unique<SearcherPerGame>(
            [level](const SearchMethods& methods) { return methods.makeCasual(level); });
    }
}

std::vector<Level> ladderFor(const Rules& rules)
{
    return SearchMethods::of(rules).ladder(rules);
}

} // namespace noughts
