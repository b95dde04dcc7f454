#pragma once

#include "app/trainer/Column.h"
#include "app/trainer/RowSample.h"

namespace noughts {

/// Writes samples as the columns that learning/rows/batches.py reads, in its order. Cells and gaps
/// that look alike become one *kind*, so that the trainer works out their features once.
void writeBatch(std::span<const Sample> samples, std::ostream& out);

} // namespace noughts
