#pragma once

#include "engine/games/rows/nnue/Geometry.h"
#include "engine/games/rows/nnue/Nearness.h"
#include "engine/games/rows/nnue/WeightFile.h"
#include "engine/games/rows/patterns/Shape.h"

#include <memory>

namespace noughts {

/// The weights of the large network for one set of rules, laid out for the kernels. All are whole
/// numbers. docs/search.md draws it, and app/trainer/rows/Weights.h is its twin in the trainer.
struct LargeNetwork {
    static constexpr int view = architecture::view;

    /// That of a cell or a window has X's half first.
    struct alignas(sizeof(std::int16_t) * view) View : std::array<std::int16_t, view> {};
    template <int count>
    using Views = std::array<View, count>;
    using PairTable = Views<architecture::shapePairs>;

    /// A layer has its even outputs first, since two halves of a vector are easiest to interleave.
    static constexpr int placeOfOutput(int output) { return output / 2 + output % 2 * view / 2; }
    /// From some views to one: by pair of inputs, then by output, then by the input in its pair.
    template <int inputCount>
    struct alignas(64) Weights : std::array<std::int16_t, inputCount * view * view> {};
    /// In the unit of a product of a weight and an input, with half an output's unit for rounding.
    struct alignas(64) Biases : std::array<std::int32_t, view> {};
    template <int inputCount>
    struct Layer {
        Weights<inputCount> weights;
        Biases biases;
    };

    struct Ray {
        /// For the signal from each of its cells.
        Views<architecture::rayLength> factors;
        View bias;
        /// Part of the gap's sum before it makes its own signal.
        View embedding;
    };

    /// What depends on who is to move. Pairs are as the board has them. The rows for dead shapes
    /// are zero, so that they can stand for a gap that a segment lacks.
    struct ForMover {
        /// By a segment's owner, then by a pair that crosses it at a gap.
        std::array<PairTable, 2> across;
        /// By its owner, its two gaps or three, and the owner's shape along it on a gap.
        std::array<std::array<Views<architecture::shapes>, 2>, 2> along;
        PairTable gaps;
        PairTable moves;
        /// What a gap that is forbidden to X adds to a segment, as `along`, and to itself.
        std::array<Views<2>, 2> foulsOfSegments;
        View foulOfGap;
        std::array<Biases, architecture::hidden> hiddenBiases;
    };

    /// The place of a cell that is not active. It is so far below zero that no feature is left.
    static constexpr int noPlace = architecture::places;

    /// Each side's, with two gaps or three.
    static constexpr int segmentKinds = 4;
    /// One for each kind of segment, and one for the gap.
    static constexpr int foulViews = segmentKinds + 1;
    static constexpr std::size_t storedForRole =
        architecture::shapePairs * view / 2 +
        (4 * architecture::shapePairs + segmentKinds * architecture::shapes + foulViews +
         architecture::hidden) *
            view;
    static constexpr std::size_t storedCount =
        2 * Nearness::distances +
        (2 * architecture::places + 2 * architecture::windowCells + 1 +
         2 * architecture::surroundingsCells) *
            view +
        (architecture::rayKinds * (architecture::rayLength + 2) + architecture::shapePairs) * view +
        4 * (view + 1) * view + architecture::hidden * architecture::pooled * view * view +
        (1 + architecture::queries) * (architecture::hidden * view + 1) * view +
        2 * (architecture::verdictInputs * view + 1) + architecture::roles * storedForRole;

    /// Searches that run at the same time, with the same file and rules, are given one copy. The
    /// file's bytes must outlive it.
    static std::shared_ptr<const LargeNetwork> shared(const WeightFile& file,
                                                      const RowRules& rules);

    LargeNetwork(WeightFile file, const RowRules& rules);

    PairTable cells{};
    std::array<ForMover, 2> forMover{};
    Views<architecture::places + 1> cellPlaces{};
    Views<architecture::places> movePlaces{};
    /// By a window's cell, and the Mark there.
    std::array<Views<2>, architecture::windowCells> stones{};
    View windowBias{};
    /// By where a move lies from a stone, and then 0 where the stone is the mover's.
    std::array<Views<2>, architecture::surroundingsCells> surroundings{};
    /// From a segment to its gaps. The mover's segments have the first.
    std::array<Layer<1>, 2> messages{};
    /// From a gap to the gaps on its rays.
    Layer<1> signal{};
    /// By its kind, as the mover sees it.
    std::array<Ray, architecture::rayKinds> rays{};
    /// By the pair along a line, as the mover sees it: a factor for the sum of its two rays.
    PairTable gates{};
    Layer<1> region{};
    std::array<Weights<architecture::pooled>, architecture::hidden> hidden{};
    Layer<architecture::hidden> deep{};
    std::array<Layer<architecture::hidden>, architecture::queries> queries{};
    /// For the value, and for the doubt.
    std::array<Views<architecture::verdictInputs>, 2> verdict{};
    std::array<std::int16_t, 2> verdictBiases{};
    Nearness nearness;

private:
    void readRole(WeightFile file, Mark mover);
};

} // namespace noughts
