#include "engine/games/rows/RowSearch.h"

#include "engine/games/rows/RowBest.h"
#include "engine/games/rows/RowLadder.h"
#include "engine/games/rows/lines/RowGlance.h"
#include "engine/games/rows/lines/RowSimulation.h"

namespace noughts {
namespace {

class RowSearch final : public SearchMethods {
public:
    std::unique_ptr<Glance> glanceAt(const Board& board) const override
    {
        return std::make_unique<RowGlance>(board);
    }
    std::unique_ptr<Simulation> simulationOf(const Board& board) const override
    {
        return std::make_unique<RowSimulation>(board);
    }
    std::unique_ptr<SolverMethod> makeSolver(std::size_t memory) const override
    {
        return std::make_unique<RowSolver>(memory);
    }
    std::unique_ptr<MinimaxMethod> makeMinimax(Strength strength) const override
    {
        return std::make_unique<RowMinimax>(SearchProfile::of(strength));
    }
    std::unique_ptr<Searcher> makeBest(Strength strength) const override
    {
        return std::make_unique<RowBest>(SearchProfile::of(strength));
    }
    std::vector<Level> ladder(const Rules& rules) const override { return rowLadder(rules); }
    bool isSmall(const Rules& rules) const override { return rules.cellCount() <= cellSetCapacity; }
};

} // namespace

const SearchMethods& rowSearch()
{
    static const RowSearch methods;
    return methods;
}

} // namespace noughts
