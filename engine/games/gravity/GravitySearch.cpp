#include "engine/games/gravity/GravitySearch.h"

#include "engine/games/gravity/GravityBest.h"
#include "engine/games/gravity/GravityGlance.h"
#include "engine/games/gravity/solver/GravitySolver.h"
#include "engine/search/Casual.h"
#include "engine/search/Child.h"

namespace noughts::gravity {
namespace {

class GravitySearch final : public SearchMethods {
public:
    std::unique_ptr<Glance> glanceAt(const Board& board) const override
    {
        return std::make_unique<GravityGlance>(board);
    }
    std::unique_ptr<SolverMethod> makeSolver(std::size_t memory) const override
    {
        return std::make_unique<GravitySolver>(memory);
    }
    std::unique_ptr<MinimaxMethod> makeMinimax(Strength /*strength*/) const override
    {
        return std::make_unique<GravityMinimax>();
    }
    std::unique_ptr<Searcher> makeBest(Strength strength) const override
    {
        return std::make_unique<GravityBest>(strength);
    }

    std::unique_ptr<Searcher> makeCasual(Level level) const override
    {
        const auto amateur = [](const Amateur::Skill& skill) {
            return std::make_unique<Amateur>(skill);
        };
        // The skills were chosen with `noughts-cli bench ladder child --rules gravity`.
        switch (level) {
        case Level::Beginner:
            return std::make_unique<Child>(Child::Attention{93, 77, 40});
        case Level::Learner:
            return std::make_unique<Child>(Child::Attention{96, 92, 70});
        case Level::Novice:
            return amateur({0, 85, 56, 28, 40});
        case Level::Medium:
            return amateur({1, 33, 60, 16, 80});
        case Level::Hard:
            return amateur({20, 24, 60, 5, 100});
        case Level::Expert:
            return amateur({600, 10, 60, 2, 100});
        case Level::Master:
            return amateur({2'000, 10, 60, 1, 100, Strength::Full});
        case Level::Champion:
            return amateur({5'000, 7, 60, 0, 100, Strength::Full});
        default:
            return SearchMethods::makeCasual(level);
        }
    }

    std::vector<Level> ladder(const Rules& rules) const override
    {
        // On a cramped board, the higher levels all draw or win alike.
        constexpr int roomyBoard = 36;
        if (rules.cellCount() < roomyBoard || rules.winLength() != Book::rules().winLength())
            return SearchMethods::ladder(rules);
        return {Level::Beginner, Level::Learner, Level::Novice,   Level::Medium,
                Level::Hard,     Level::Expert,  Level::Champion, Level::Best};
    }
    bool isSmall(const Rules& rules) const override { return rules.cellCount() <= solvableCells; }
    bool measuresEveryWin() const override { return true; }
};

} // namespace
} // namespace noughts::gravity

const noughts::SearchMethods& noughts::gravitySearch()
{
    static const gravity::GravitySearch methods;
    return methods;
}
