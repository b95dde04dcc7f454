#include "engine/games/rows/nnue/WeightFile.h"

#include "engine/games/rows/nnue/LargeNetwork.h"

#include <stdexcept>

namespace noughts {

WeightFile::WeightFile(std::span<const std::uint8_t> bytes) : m_rest(bytes)
{
    using namespace architecture;
    const auto beginsWith = [&](std::string_view text) {
        return bytes.size() >= text.size() && std::ranges::equal(bytes.first(text.size()), text);
    };
    if (!beginsWith("NOUGHTS"))
        throw std::invalid_argument("this is not a weight file");
    const std::vector<std::int16_t> sizes{
        view, hidden * view, windowSide, windowStride, surroundingsSide, rayLength, tileSide};
    m_rest = bytes.subspan(std::min(name.size(), bytes.size()));
    if (!beginsWith(name) || m_rest.size() < 2 * sizes.size() || read(sizes.size()) != sizes)
        throw std::invalid_argument("the weights are of another architecture than this build's");
    if (m_rest.size() != 2 * LargeNetwork::storedCount)
        throw std::invalid_argument("the weight file has the wrong length");
}

void WeightFile::readInto(std::span<std::int16_t> numbers)
{
    for (std::size_t index = 0; index < numbers.size(); ++index)
        numbers[index] = static_cast<std::int16_t>(m_rest[2 * index] | m_rest[2 * index + 1] << 8);
    skip(numbers.size());
}

std::vector<std::int16_t> WeightFile::read(std::size_t count)
{
    std::vector<std::int16_t> numbers(count);
    readInto(numbers);
    return numbers;
}

} // namespace noughts
