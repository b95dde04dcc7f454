#include "engine/search/Level.h"

#include "engine/search/Casual.h"
#include "engine/search/Expert.h"
#include "engine/search/mcts/Mcts.h"

namespace noughts {

std::string_view levelName(Level level)
{
    constexpr std::array<std::string_view, allLevels.size()> names{"random", "easy", "medium",
                                                                   "hard",   "best", "mcts"};
    return names.at(static_cast<int>(level));
}

std::optional<Level> levelNamed(std::string_view name)
{
    const auto* found = std::ranges::find(allLevels, name, levelName);
    return found == allLevels.end() ? std::nullopt : std::optional(*found);
}

std::unique_ptr<Searcher> makeSearcher(Level level)
{
    // The skills were chosen with `noughts-cli bench ladder`.
    switch (level) {
    case Level::Random:
        return std::make_unique<RandomMover>();
    case Level::Easy:
        return std::make_unique<Beginner>();
    case Level::Medium:
        return std::make_unique<Amateur>(Amateur::Skill{.nodes = 10'000, .slipPercent = 22});
    case Level::Hard:
        return std::make_unique<Amateur>(Amateur::Skill{.nodes = 20'000, .slipPercent = 5});
    case Level::Best:
        return std::make_unique<Expert>();
    case Level::Mcts:
        break;
    }
    return std::make_unique<Mcts>();
}

} // namespace noughts
