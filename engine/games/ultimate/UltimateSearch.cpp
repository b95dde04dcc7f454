#include "engine/games/ultimate/UltimateSearch.h"

#include "engine/games/ultimate/UltimateGlance.h"
#include "engine/games/ultimate/UltimateMinimax.h"
#include "engine/games/ultimate/UltimateSolver.h"
#include "engine/search/Casual.h"
#include "engine/search/Child.h"
#include "engine/search/general/GeneralBest.h"

namespace noughts {
namespace ultimate {
namespace {

/// With much room left, only a short win can be proved, and minimax sees those too.
double solverShareIn(const Board& board)
{
    const int room = Position(board).room();
    if (room > 40)
        return 0.01;
    return room > 28 ? 0.15 : 0.5;
}

class UltimateSearch final : public SearchMethods {
public:
    std::unique_ptr<Glance> glanceAt(const Board& board) const override
    {
        return std::make_unique<UltimateGlance>(board);
    }
    std::unique_ptr<SolverMethod> makeSolver(std::size_t memory) const override
    {
        return std::make_unique<UltimateSolver>(memory);
    }
    std::unique_ptr<MinimaxMethod> makeMinimax(Strength /*strength*/) const override
    {
        return std::make_unique<UltimateMinimax>(Network::builtIn());
    }
    std::unique_ptr<Searcher> makeBest(Strength strength) const override
    {
        return std::make_unique<GeneralBest>(strength, solverShareIn);
    }

    std::unique_ptr<Searcher> makeCasual(Level level) const override
    {
        const auto amateur = [](std::uint64_t nodes, int slipPercent, int naturalPercent) {
            return std::make_unique<Amateur>(
                Amateur::Skill{nodes, slipPercent, naturalPercent, slipPercent / 2, 0});
        };
        // The skills were chosen with `noughts-cli bench ladder child`.
        switch (level) {
        case Level::Beginner:
            return std::make_unique<Child>(Child::Attention{90, 60, 48});
        case Level::Learner:
            return std::make_unique<Child>(Child::Attention{95, 88, 88});
        case Level::Novice:
            return amateur(0, 85, 75);
        case Level::Medium:
            return amateur(0, 35, 75);
        case Level::Hard:
            return amateur(15, 15, 80);
        case Level::Expert:
            return amateur(100, 5, 80);
        case Level::Master:
            return amateur(800, 2, 80);
        case Level::Champion:
            return amateur(6'000, 0, 100);
        default:
            return SearchMethods::makeCasual(level);
        }
    }

    std::vector<Level> ladder(const Rules& /*rules*/) const override
    {
        using enum Level;
        return {Beginner, Learner, Novice, Medium, Hard, Expert, Master, Champion, Best};
    }
};

} // namespace
} // namespace ultimate

const SearchMethods& ultimateSearch()
{
    static const ultimate::UltimateSearch methods;
    return methods;
}

} // namespace noughts
