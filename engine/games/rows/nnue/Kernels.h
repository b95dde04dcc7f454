#pragma once

#include "engine/games/rows/nnue/CellFeatures.h"

/// The networks' inner loops, compiled for each vector instruction set and chosen when the program
/// runs. Every version gives exactly the same results.
namespace noughts::kernels {

void sumChanges(const CellEmbeddings& embeddings, std::span<const ShapeChange> changes,
                const CellFeatures& before, CellFeatures& after);
/// outputs = bias + inputs * weights, where the outputs are a multiple of 32 and the bias follows
/// the weights.
void applyLayer(std::span<const float> inputs, const float* weights, std::span<float> outputs);
/// The product of the query with each cell's features.
void rateShapes(const CellEmbeddings& embeddings, const CellFeatures& query,
                std::span<const CellShapes> cells, std::span<int> ratings);

/// For tests and benchmarks. No search may be running.
void useVectors(bool isWanted);
const char* instructionSet();

} // namespace noughts::kernels
