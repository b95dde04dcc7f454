#include "engine/games/rows/nnue/Nearness.h"

namespace noughts {

Nearness::Nearness(std::span<const std::int16_t> bonuses, int scale)
{
    for (int rows = 1 - Rules::maxSide; rows < Rules::maxSide; ++rows) {
        for (int columns = 1 - Rules::maxSide; columns < Rules::maxSide; ++columns) {
            const int distance = distanceClass(spotOf({std::abs(columns), std::abs(rows)}), 0);
            for (const int age : {0, 1})
                m_bonuses[age][centreOffset + rows * wide(spotStride) + columns] =
                    scale * bonuses[age * distances + distance];
        }
    }
}

const std::int32_t* Nearness::to(Spot earlier, int age) const
{
    static constexpr std::array<std::int32_t, centreOffset> nowhere{};
    return earlier == noSpot ? nowhere.data() : &m_bonuses[age - 1][centreOffset - wide(earlier)];
}

} // namespace noughts
