#pragma once

#include "engine/games/rows/nnue/Geometry.h"
#include "engine/games/rows/nnue/Network.h"
#include "engine/games/rows/nnue/WeightFile.h"

#include <memory>

namespace noughts {

/// The weights of the large network for one set of rules, laid out for the kernels. All are whole
/// numbers. docs/search.md draws it, and app/trainer/rows/Trunk.h is its twin in the trainer.
struct LargeNetwork {
    static constexpr int view = architecture::view;
    static constexpr int verdictInputs = architecture::hiddenUnits + architecture::deep;

    struct alignas(sizeof(std::int16_t) * view) View : std::array<std::int16_t, view> {};
    /// As X sees it, and then as O does.
    using Views = std::array<View, 2>;
    using PairTable = std::array<View, architecture::shapePairs>;

    /// A layer's: by pair of inputs, then by output, then by the input within its pair.
    template <int inputCount, int outputCount>
    struct alignas(64) Weights : std::array<std::int16_t, inputCount * outputCount> {};

    /// What depends on who is to move. Pairs are as the board has them.
    struct ForMover {
        /// By a segment's owner, then by a pair that crosses it at a gap.
        std::array<PairTable, 2> across;
        /// By its owner, its two gaps or three, and the owner's shape along it on a gap.
        std::array<std::array<std::array<View, architecture::shapes>, 2>, 2> along;
        PairTable moves;
        std::array<std::int16_t, architecture::hidden> hiddenBiases;
    };

    static constexpr std::size_t storedForRole =
        (4 * architecture::shapePairs + 4 * architecture::shapes) * view + architecture::hidden;
    static constexpr std::size_t storedCount =
        2 * Nearness::distances +
        (architecture::places + 2 * architecture::windowCells + 1) * view +
        architecture::pooled * architecture::hidden +
        (architecture::hiddenUnits + 1) * (architecture::deep + architecture::query) +
        2 * (verdictInputs + 1) + architecture::roles * storedForRole;

    /// Searches that run at the same time, with the same file and rules, are given one copy. The
    /// file's bytes must outlive it.
    static std::shared_ptr<const LargeNetwork> shared(const WeightFile& file,
                                                      const RowRules& rules);

    LargeNetwork(WeightFile file, const RowRules& rules);

    alignas(64) CellEmbeddings cells{};
    std::array<ForMover, 2> forMover{};
    std::array<View, architecture::places> places{};
    /// By a window's cell, and then 0 where the stone there is the viewer's.
    std::array<std::array<View, 2>, architecture::windowCells> stones{};
    View windowBias{};
    Weights<architecture::pooled, architecture::hidden> hiddenWeights{};
    Weights<architecture::hiddenUnits, architecture::deep> deepWeights{};
    std::array<std::int16_t, architecture::deep> deepBiases{};
    Weights<architecture::hiddenUnits, architecture::query> queryWeights{};
    std::array<std::int16_t, architecture::query> queryBiases{};
    /// For the value and for the doubt: from the hidden units, then from the deep ones.
    std::array<std::array<std::int16_t, verdictInputs>, 2> verdictWeights{};
    std::array<std::int16_t, 2> verdictBiases{};
    Nearness nearness;

private:
    void readRole(WeightFile file, Mark mover);
};

} // namespace noughts
