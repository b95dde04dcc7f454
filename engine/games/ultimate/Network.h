#pragma once

#include "engine/games/ultimate/Position.h"

#include <atomic>
#include <memory>
#include <span>
#include <vector>

namespace noughts {

/// The bytes of ultimate.weights.
std::span<const std::uint8_t> builtInUltimateWeights();

namespace ultimate {

/// Judges a position from the patterns of its nine boards, and of the one that is due. Each adds a
/// Row to a sum, so a move changes one term: an NNUE. docs/training.md has its shape and its file.
/// Threads may share it.
class Network {
public:
    static constexpr int patternInputs = 4 * placeCount + 3;
    static constexpr int patternHidden = 64;
    static constexpr int embedding = 32;
    static constexpr int width = 128;
    static constexpr int hidden = 32;

    // What 1 is in the whole numbers of each layer.
    static constexpr int rowUnit = 256;
    static constexpr int productUnit = 2048;
    static constexpr int hiddenUnit = 1024;
    static constexpr int outputUnit = 512;
    /// A hidden unit is held to this.
    static constexpr int hiddenCeiling = 8;

    struct alignas(64) Row {
        std::array<std::int16_t, width> numbers;
    };
    /// What a pattern adds on each board and, last, as the board that is due.
    using Rows = std::array<Row, placeCount + 1>;
    /// The layers after the sum, under one set of rules.
    struct alignas(64) Head {
        /// For each two inputs, the two weights of each hidden unit.
        std::array<std::int16_t, width / 2 * hidden> weights{};
        std::array<std::int32_t, hidden> biases{};
        std::array<std::int32_t, hidden> outputWeights{};
        std::int32_t outputBias = 0;
    };

    static std::shared_ptr<const Network> builtIn();

    /// Throws std::invalid_argument, with the cause, unless the bytes are a whole weight file.
    explicit Network(std::span<const std::uint8_t> file);
    ~Network();

    /// Rows are worked out when they are first asked for, so no search waits for all 28 MB.
    const Rows& rowsOf(Pattern pattern) const
    {
        const Rows* rows = m_rows[pattern].load(std::memory_order_acquire);
        return rows ? *rows : addRows(pattern);
    }
    /// By Position::due().
    const Row& dueBias(int due, bool countsBoards) const
    {
        return m_dueBiases[static_cast<int>(countsBoards)][due];
    }
    const Head& head(bool countsBoards) const { return m_heads[static_cast<int>(countsBoards)]; }

private:
    /// Its weights are by input, then by output.
    struct Layer {
        std::vector<float> weights;
        std::vector<float> biases;
    };

    const Rows& addRows(Pattern pattern) const;

    std::array<std::array<Row, placeCount + 1>, 2> m_dueBiases{};
    std::array<Head, 2> m_heads;
    Layer m_first;
    Layer m_second;
    std::array<Layer, placeCount + 1> m_toRows;
    mutable std::vector<std::atomic<const Rows*>> m_rows;
};

} // namespace ultimate
} // namespace noughts
