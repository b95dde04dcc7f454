#pragma once

#include "engine/games/rows/patterns/PatternBoard.h"

namespace noughts {

/// What a network makes of a cell: 32 numbers as X sees it, then 32 as O does.
using CellFeatures = std::array<std::int16_t, 64>;
/// By shape pair. A cell's features are the positive part of the sum of its four. The first is
/// zero, for cells that are not active. It must be aligned to 64 bytes.
using CellEmbeddings = std::array<CellFeatures, 256>;

/// The sum of the active cells' features. It follows the board's moves only when it is asked, so
/// lines that are never judged cost nothing: a lazily updated NNUE accumulator.
class FeatureSum {
public:
    using Totals = std::array<std::int32_t, std::tuple_size_v<CellFeatures>>;

    /// Both must outlive it, and the board must be empty now.
    FeatureSum(const CellEmbeddings& embeddings, const PatternBoard& board);

    const Totals& current();

private:
    struct Sum {
        Totals totals{};
        /// Of the position that it belongs to.
        std::uint64_t key = 0;
    };

    /// The changes together must fit in 16 bits, as those of one move do.
    void add(std::span<const ShapeChange> changes, const Totals& before, Totals& after) const;

    const CellEmbeddings& m_embeddings;
    const PatternBoard& m_board;
    /// By ply.
    std::vector<Sum> m_sums;
};

} // namespace noughts
