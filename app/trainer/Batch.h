#pragma once

#include "app/trainer/Sample.h"

#include <ostream>

namespace noughts {

using Column = std::vector<std::int32_t>;

/// Writes its length and then its numbers, in this machine's byte order.
void writeColumn(const Column& column, std::ostream& out);

/// Writes samples as the columns that learning/batches.py reads, in its order. Cells and gaps that
/// look alike become one *kind*, so that the trainer works out their features once.
void writeBatch(std::span<const Sample> samples, std::ostream& out);

} // namespace noughts
