#include "engine/games/rows/nnue/LargeNetwork.h"

#include "engine/games/rows/nnue/Evaluation.h"

#include <map>
#include <mutex>

namespace noughts {
namespace {

void readFrom(WeightFile& file, LargeNetwork::View& view)
{
    file.readInto(view);
}

void readFrom(WeightFile& file, LargeNetwork::Biases& biases)
{
    for (int output = 0; const int bias : file.read(biases.size()))
        biases[LargeNetwork::placeOfOutput(output++)] =
            bias * architecture::weightUnit + architecture::weightUnit / 2;
}

/// A file has a row of weights for each input.
template <int inputCount>
void readFrom(WeightFile& file, LargeNetwork::Weights<inputCount>& weights)
{
    constexpr int outputs = LargeNetwork::view;
    const std::vector<std::int16_t> rows = file.read(weights.size());
    for (int input = 0; input < inputCount * LargeNetwork::view; ++input) {
        for (int output = 0; output < outputs; ++output)
            weights[2 * (input / 2 * outputs + LargeNetwork::placeOfOutput(output)) + input % 2] =
                rows[input * outputs + output];
    }
}

template <int inputCount>
void readFrom(WeightFile& file, LargeNetwork::Layer<inputCount>& layer)
{
    readFrom(file, layer.weights);
    readFrom(file, layer.biases);
}

void readFrom(WeightFile& file, LargeNetwork::Ray& ray)
{
    for (LargeNetwork::View& factors : ray.factors)
        readFrom(file, factors);
    readFrom(file, ray.bias);
    readFrom(file, ray.embedding);
}

template <typename Item, std::size_t count>
    requires(!std::is_integral_v<Item>)
void readFrom(WeightFile& file, std::array<Item, count>& items)
{
    for (Item& item : items)
        readFrom(file, item);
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
    : nearness(file.read(2 * Nearness::distances), ratingUnit / architecture::weightUnit)
{
    for (View& place : std::span(cellPlaces).first(noPlace))
        readFrom(file, place);
    cellPlaces[noPlace].fill(INT16_MIN / 2);
    const auto readEach = [&](auto&... parts) { (readFrom(file, parts), ...); };
    readEach(movePlaces, stones, windowBias, surroundings, messages, signal, rays, gates, region,
             hidden, deep, queries, verdict);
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
    const auto readPairs = [&](PairTable& table, int first, int count) {
        for (CellShapes seen = 0; seen < architecture::shapePairs; ++seen)
            file.readInto(std::span(table[asSeenBy(mover, seen)]).subspan(first, count));
    };
    readPairs(cells, own * view / 2, view / 2);
    ForMover& tables = forMover[own];
    for (PairTable* table :
         {&tables.across[own], &tables.across[other], &tables.gaps, &tables.moves})
        readPairs(*table, 0, view);
    readFrom(file, tables.along[own]);
    readFrom(file, tables.along[other]);
    readFrom(file, tables.foulsOfSegments[own]);
    readFrom(file, tables.foulsOfSegments[other]);
    readFrom(file, tables.foulOfGap);
    readFrom(file, tables.hiddenBiases);
}

} // namespace noughts
