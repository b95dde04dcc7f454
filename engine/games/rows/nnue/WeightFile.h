#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace noughts {

/// The bytes of large.weights.
std::span<const std::uint8_t> builtInRowWeights();

/// A view of the large network's weights as the trainer writes them. docs/training.md has the
/// format.
class WeightFile {
public:
    static WeightFile builtIn() { return WeightFile(builtInRowWeights()); }

    /// The bytes must outlive it. Throws std::invalid_argument, with the cause, unless they are a
    /// whole file of this architecture.
    explicit WeightFile(std::span<const std::uint8_t> bytes);

    /// Tells one file in memory from another.
    const void* address() const { return m_rest.data(); }

    /// These give the next numbers, and move past them.
    void readInto(std::span<std::int16_t> numbers);
    std::vector<std::int16_t> read(std::size_t count);
    void skip(std::size_t count) { m_rest = m_rest.subspan(2 * count); }

private:
    std::span<const std::uint8_t> m_rest;
};

} // namespace noughts
