#pragma once

#include "engine/games/rows/RowRules.h"

namespace noughts {

/// The foul that an X on this free cell would be. `marks` is indexed as Rules::indexOf has it.
std::optional<Foul> foulAt(const RowRules& rules, std::span<const Mark> marks, Cell cell);

} // namespace noughts
