#include "engine/games/rows/nnue/WeightFile.h"

#include "engine/games/rows/nnue/LargeNetwork.h"

#include <stdexcept>
#include <string>

namespace noughts {

WeightFile::WeightFile(std::span<const std::uint8_t> bytes) : m_rest(bytes)
{
    constexpr std::string_view magic = "NOUGHTSWEIGHTS";
    if (bytes.size() < magic.size() + 2 || !std::ranges::equal(bytes.first(magic.size()), magic))
        throw std::invalid_argument("this is not a weight file");
    m_rest = bytes.subspan(magic.size());
    if (const int found = read(1).front(); found != version)
        throw std::invalid_argument("the weights are of version " + std::to_string(found) +
                                    ", and this build reads version " + std::to_string(version));
    if (m_rest.size() != 2 * LargeNetwork::storedCount)
        throw std::invalid_argument("the weight file has the wrong length");
}

std::vector<std::int16_t> WeightFile::read(std::size_t count)
{
    std::vector<std::int16_t> numbers(count);
    for (std::size_t index = 0; index < count; ++index)
        numbers[index] = static_cast<std::int16_t>(m_rest[2 * index] | m_rest[2 * index + 1] << 8);
    skip(count);
    return numbers;
}

} // namespace noughts
