#include "engine/search/SearchMethods.h"

#include "engine/search/Casual.h"
#include "engine/search/Child.h"
#include "engine/search/general/GeneralBest.h"
#include "engine/search/general/GeneralGlance.h"
#include "engine/search/general/GeneralMinimax.h"
#include "engine/search/general/GeneralSimulation.h"
#include "engine/search/general/GeneralSolver.h"

namespace noughts {

const SearchMethods& SearchMethods::general()
{
    static const SearchMethods methods;
    return methods;
}

std::unique_ptr<Glance> SearchMethods::glanceAt(const Board& board) const
{
    return std::make_unique<GeneralGlance>(board);
}

std::unique_ptr<Simulation> SearchMethods::simulationOf(const Board& board) const
{
    return std::make_unique<GeneralSimulation>(board);
}

std::unique_ptr<SolverMethod> SearchMethods::makeSolver(std::size_t memory) const
{
    return std::make_unique<GeneralSolver>(memory);
}

std::unique_ptr<MinimaxMethod> SearchMethods::makeMinimax(Strength /*strength*/) const
{
    return std::make_unique<GeneralMinimax>();
}

std::unique_ptr<Searcher> SearchMethods::makeBest(Strength strength) const
{
    return std::make_unique<GeneralBest>(strength);
}

std::unique_ptr<Searcher> SearchMethods::makeCasual(Level level) const
{
    const auto amateur = [](const Amateur::Skill& skill) {
        return std::make_unique<Amateur>(skill);
    };
    // The skills were chosen with `noughts-cli bench ladder child`.
    switch (level) {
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
    default:
        return amateur({3'000, 0, 100, 0, 0});
    }
}

std::vector<Level> SearchMethods::ladder(const Rules& rules) const
{
    // Where it sees to the end, Hard plays almost as Best does.
    if (rules.cellCount() == Rules().cellCount())
        return {Level::Beginner, Level::Learner, Level::Novice, Level::Best};
    return {Level::Beginner, Level::Learner, Level::Novice, Level::Hard, Level::Best};
}

bool SearchMethods::isSmall(const Rules& rules) const
{
    return GeneralSolver::isSmall(rules);
}

} // namespace noughts
