#include "engine/games/ultimate/UltimateSearch.h"

#include "engine/games/ultimate/UltimateGlance.h"
#include "engine/games/ultimate/UltimateMinimax.h"
#include "engine/games/ultimate/UltimateSolver.h"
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
};

} // namespace
} // namespace ultimate

const SearchMethods& ultimateSearch()
{
    static const ultimate::UltimateSearch methods;
    return methods;
}

} // namespace noughts
