#include "engine/games/rows/nnue/LargeNetwork.h"

namespace noughts {
namespace {

template <std::size_t count>
void readInto(WeightFile& file, std::array<std::int16_t, count>& numbers)
{
    std::ranges::copy(file.read(count), numbers.begin());
}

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

LargeNetwork::Role LargeNetwork::roleOf(const RowRules& rules, Mark mark)
{
    if (rules.winLength() != 5)
        return rules.winLength() > 5 ? Role::Longer : Role::Shorter;
    if (rules.isRenju())
        return mark == Mark::X ? Role::RenjuX : Role::RenjuO;
    if (rules.endsCanBlock())
        return Role::Caro;
    return rules.isExact() ? Role::Exact : Role::Free;
}

LargeNetwork::LargeNetwork(WeightFile file, const RowRules& rules)
    : nearness(file.read(2 * Nearness::distances),
               static_cast<int>(Network::ratingUnit) / weightUnit)
{
    readWeights(file, hiddenWeights);
    readWeights(file, deepWeights);
    readInto(file, deepBiases);
    readWeights(file, queryWeights);
    readInto(file, queryBiases);
    readInto(file, valueWeights);
    valueBias = file.read(1).front();
    for (const Mark mark : {Mark::X, Mark::O}) {
        WeightFile part = file;
        part.skip(static_cast<int>(roleOf(rules, mark)) * storedForRole);
        readRole(part, mark);
    }
}

void LargeNetwork::readRole(WeightFile file, Mark mark)
{
    const int side = static_cast<int>(mark);
    // A file has the role's own shape in the low bits of a pair, and a board has X's there.
    const auto readTable = [&](auto rowOf) {
        const std::vector<std::int16_t> rows = file.read(256 * view);
        for (int pair = 0; pair < 256; ++pair)
            std::copy_n(&rows[pair * view], view,
                        rowOf(mark == Mark::X ? pair : Network::swappedSides(pair)));
    };
    readTable([&](int pair) { return &embeddings[pair][side * view]; });
    embeddings.front() = {};
    for (auto& table : segments[side].embeddings)
        readTable([&](int pair) { return table[pair].data(); });
    readInto(file, segments[side].bias);
    readInto(file, hiddenBiases[side]);
}

} // namespace noughts
