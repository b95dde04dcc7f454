#include "engine/search/SearchMethods.h"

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
