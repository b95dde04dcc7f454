#include "engine/games/rows/nnue/LargeNetwork.h"

#include <map>
#include <mutex>

namespace noughts {
namespace {

/// A file has a row of weights for each output.
template <int inputs, int outputs>
void readWeights(WeightFile& file, LargeNetwork::Weights<inputs, outputs>& weights)
{
    const std::vector<std::int16_t> rows = file.read(weights.size());
    for (int output = 0; output < outputs; ++output) {
        for (int input = 0; input < inputs; ++input)
            weights[2 * (input / 2 * outputs + output) + input % 2] = rows[output * inputs + input];
    }
}

} // namespace

std::shared_ptr<const LargeNetwork> LargeNetwork::shared(const WeightFile& file,
                                                         const RowRules& rules)
{
    static std::mutex mutex;
    static std::map<std::pair<const void*, architecture::Role>, std::weak_ptr<const LargeNetwork>>
        inUse;
    const std::scoped_lock lock(mutex);
    auto& known = inUse[{file.address(), roleOf(rules, Mark::X)}];
    std::shared_ptr<const LargeNetwork> network = known.lock();
    if (!network)
        known = network = std::shared_ptr<const LargeNetwork>(new LargeNetwork(file, rules));
    return network;
}

LargeNetwork::LargeNetwork(WeightFile file, const RowRules& rules)
    : nearness(file.read(2 * Nearness::distances),
               static_cast<int>(Network::ratingUnit) / architecture::weightUnit)
{
    for (View& place : places)
        file.readInto(place);
    for (auto& [own, other] : stones) {
        file.readInto(own);
        file.readInto(other);
    }
    file.readInto(windowBias);
    readWeights(file, hiddenWeights);
    readWeights(file, deepWeights);
    file.readInto(deepBiases);
    readWeights(file, queryWeights);
    file.readInto(queryBiases);
    for (auto& row : verdictWeights)
        file.readInto(row);
    file.readInto(verdictBiases);
    for (const Mark mover : {Mark::X, Mark::O}) {
        WeightFile part = file;
        part.skip(static_cast<int>(roleOf(rules, mover)) * storedForRole);
        readRole(part, mover);
    }
}

/// A file has everything as the mover sees it, and a board has X first.
void LargeNetwork::readRole(WeightFile file, Mark mover)
{
    const int own = static_cast<int>(mover);
    const int other = 1 - own;
    ForMover& tables = forMover[own];
    for (CellShapes seen = 0; seen < architecture::shapePairs; ++seen) {
        const CellShapes pair = asSeenBy(mover, seen);
        file.readInto(std::span(cells[pair]).subspan(own * view, view));
        file.readInto(tables.across[own][pair]);
        file.readInto(tables.across[other][pair]);
        file.readInto(tables.moves[pair]);
    }
    for (const int gaps : {0, 1}) {
        for (int shape = 0; shape < architecture::shapes; ++shape) {
            file.readInto(tables.along[own][gaps][shape]);
            file.readInto(tables.along[other][gaps][shape]);
        }
    }
    file.readInto(tables.hiddenBiases);
}

} // namespace noughts
