#include "engine/search/network/Network.h"

#include <algorithm>
#include <cmath>

namespace noughts {

const Network& Network::trained()
{
    static constexpr std::array<std::int16_t, parameterCount> stored{
#include "engine/search/network/weights.txt"
    };
    static const Network network(stored);
    return network;
}

Network::Network(std::span<const std::int16_t> stored)
{
    for (const std::int16_t value : stored)
        parameters.push_back(static_cast<float>(value) / storedUnit);
    for (int pair = 1; pair < 256; ++pair) {
        for (int feature = 0; feature < view; ++feature) {
            const auto value = static_cast<std::int16_t>(
                std::lround(featureUnit * parameters[embeddingAt + pair * view + feature]));
            embeddings[pair][feature] = value;
            embeddings[swappedSides(pair)][view + feature] = value;
        }
    }
    for (int rows = 1 - Rules::maxSide; rows < Rules::maxSide; ++rows) {
        for (int columns = 1 - Rules::maxSide; columns < Rules::maxSide; ++columns) {
            const int distance = distanceClass(spotOf({std::abs(columns), std::abs(rows)}), 0);
            for (const int age : {0, 1})
                m_nearness[age][centreOffset + rows * wideStride + columns] =
                    static_cast<std::int32_t>(ratingUnit *
                                              parameters[nearnessAt + age * distances + distance]);
        }
    }
}

const std::int32_t* Network::nearnessTo(Spot earlier, int age) const
{
    static constexpr std::array<std::int32_t, centreOffset> nowhere{};
    return earlier == noSpot ? nowhere.data() : &m_nearness[age - 1][centreOffset - wide(earlier)];
}

} // namespace noughts
