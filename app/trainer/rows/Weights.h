#pragma once

#include "app/trainer/rows/StarLayer.h"
#include "engine/games/rows/nnue/Nearness.h"

namespace noughts::trainer {

/// The large network in floats, or a gradient by it. The order is that of Model.tables() in
/// learning/rows/model.py, which describes the parts. An array of two has the mover's side first.
struct Weights {
    template <typename Item>
    using ByRole = std::array<Item, architecture::roles>;
    using PairTable = Views<architecture::shapePairs>;
    using FromHidden = Layer<architecture::hidden>::Weights;

    /// What a shape pair adds to each kind of sum.
    struct Embeddings {
        PairTable cell;
        /// By the owner of a segment that crosses it.
        std::array<PairTable, 2> across;
        PairTable gap;
        PairTable move;
    };

    ByRole<Embeddings> pairs;
    /// By a segment's owner, its two gaps or three, and the owner's shape along it.
    ByRole<std::array<std::array<Views<architecture::shapes>, 2>, 2>> along;
    /// What a gap that is forbidden to X adds to a segment, as `along`, and to itself.
    ByRole<std::array<Views<2>, 2>> foulsOfSegments;
    ByRole<View> foulOfGap;
    Views<architecture::places> cellPlaces;
    Views<architecture::places> movePlaces;
    std::array<Views<2>, architecture::windowCells> stones;
    View windowBias;
    std::array<Views<2>, architecture::surroundingsCells> surroundings;
    std::array<Layer<1>::Weights, 2> messages;
    StarLayer::Weights stars;
    Layer<1>::Weights region;

    std::array<Layer<architecture::pooled>::Weights, architecture::hidden> hidden;
    ByRole<Views<architecture::hidden>> roleBiases;
    FromHidden deep;
    std::array<FromHidden, architecture::queries> queries;
    /// For the value, and for the doubt.
    std::array<Views<architecture::verdictInputs>, 2> verdict;
    std::array<float, 2> verdictBiases;
    std::array<std::array<float, Nearness::distances>, 2> nearness;
};

} // namespace noughts::trainer
