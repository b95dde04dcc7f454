#include "engine/games/ultimate/Network.h"

#include <cmath>
#include <stdexcept>

namespace noughts::ultimate {
namespace {

/// Gives a weight file's numbers in turn.
class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint8_t> file)
    {
        constexpr std::string_view header = "NOUGHTSULTIMATE1";
        if (file.size() < header.size() || !std::ranges::equal(header, file.first(header.size())))
            throw std::invalid_argument("this is not a weight file for Ultimate");
        m_rest = file.subspan(header.size());
    }

    std::vector<float> read(std::size_t count)
    {
        constexpr float unit = 4096;
        if (m_rest.size() < 2 * count)
            throw std::invalid_argument("the weight file is cut short");
        std::vector<float> numbers(count);
        for (float& number : numbers) {
            number =
                static_cast<float>(static_cast<std::int16_t>(m_rest[0] | m_rest[1] << 8)) / unit;
            m_rest = m_rest.subspan(2);
        }
        return numbers;
    }

    void finish() const
    {
        if (!m_rest.empty())
            throw std::invalid_argument("the weight file is too long");
    }

private:
    std::span<const std::uint8_t> m_rest;
};

std::int32_t inUnits(float number, int unit)
{
    // std::lround would be a call for each number, and take most of the time of a row.
    return static_cast<std::int32_t>(number * static_cast<float>(unit) +
                                     std::copysign(0.5F, number));
}

/// Its numbers are held low enough that eleven rows add up in 16 bits.
Network::Row rowOf(std::span<const float> numbers)
{
    static constexpr float most = 11;
    Network::Row row{};
    std::ranges::transform(numbers, row.numbers.begin(), [](float number) {
        return static_cast<std::int16_t>(
            inUnits(std::clamp(number, -most, most), Network::rowUnit));
    });
    return row;
}

/// Each side's marks, then the places that would win the board for each, then who has closed it.
std::array<float, Network::patternInputs> inputsOf(Pattern pattern)
{
    std::array<float, Network::patternInputs> inputs{};
    const auto [own, other] = marksOf(pattern);
    const Nine free = allNine & ~(own | other);
    if (hasRow(own) || hasRow(other) || free == 0) {
        inputs[4 * placeCount + (hasRow(own) ? 0 : 1 + static_cast<int>(!hasRow(other)))] = 1;
        return inputs;
    }
    const std::array<Nine, 4> planes{own, other, static_cast<Nine>(completing(own) & free),
                                     static_cast<Nine>(completing(other) & free)};
    for (int plane = 0; plane < std::ssize(planes); ++plane)
        forEachPlace(planes[plane], [&](int place) { inputs[plane * placeCount + place] = 1; });
    return inputs;
}

template <std::size_t Outputs, typename Layer>
std::array<float, Outputs> outputsOf(const Layer& layer, std::span<const float> inputs)
{
    std::array<float, Outputs> outputs{};
    std::ranges::copy(layer.biases, outputs.begin());
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        const float* weights = &layer.weights[input * Outputs];
        const float factor = inputs[input];
        if (factor == 0)
            continue;
        for (std::size_t output = 0; output < Outputs; ++output)
            outputs[output] += factor * weights[output];
    }
    return outputs;
}

} // namespace

std::shared_ptr<const Network> Network::builtIn()
{
    static const auto network = std::make_shared<const Network>(builtInUltimateWeights());
    return network;
}

Network::Network(std::span<const std::uint8_t> file) : m_rows(patternCount)
{
    NumberReader reader(file);
    const auto readLayer = [&](std::size_t inputs, std::size_t outputs) {
        return Layer{reader.read(inputs * outputs), reader.read(outputs)};
    };
    m_first = readLayer(patternInputs, patternHidden);
    m_second = readLayer(patternHidden, embedding);
    for (Layer& layer : m_toRows)
        layer.weights = reader.read(std::size_t{embedding} * width);
    for (auto& biases : m_dueBiases) {
        for (Row& bias : biases)
            bias = rowOf(reader.read(width));
    }
    const Layer middle = readLayer(width / 2, hidden);
    const Layer last = readLayer(hidden, m_heads.size());
    reader.finish();

    for (std::size_t rules = 0; rules < m_heads.size(); ++rules) {
        Head& head = m_heads[rules];
        for (int unit = 0; unit < hidden; ++unit) {
            for (int input = 0; input < width / 2; ++input)
                head.weights[(input / 2 * hidden + unit) * 2 + input % 2] =
                    static_cast<std::int16_t>(
                        inUnits(middle.weights[input * hidden + unit], hiddenUnit));
            head.biases[unit] = inUnits(middle.biases[unit], hiddenUnit * productUnit);
            head.outputWeights[unit] =
                inUnits(last.weights[unit * m_heads.size() + rules], outputUnit);
        }
        head.outputBias = inUnits(last.biases[rules], hiddenUnit * outputUnit);
    }
}

Network::~Network()
{
    for (const auto& rows : m_rows)
        delete rows.load();
}

const Network::Rows& Network::addRows(Pattern pattern) const
{
    auto units = outputsOf<patternHidden>(m_first, inputsOf(pattern));
    for (float& unit : units)
        unit = std::max(unit, 0.0F);
    const auto embedded = outputsOf<embedding>(m_second, units);
    auto rows = std::make_unique<Rows>();
    std::ranges::transform(m_toRows, rows->begin(), [&](const Layer& layer) {
        return rowOf(outputsOf<width>(layer, embedded));
    });
    // Another thread may have been quicker.
    const Rows* held = nullptr;
    return m_rows[pattern].compare_exchange_strong(held, rows.get()) ? *rows.release() : *held;
}

} // namespace noughts::ultimate
