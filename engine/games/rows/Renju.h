#pragma once

#include "engine/games/rows/RowRules.h"

namespace noughts {

/// The foul that an X on this free cell would be. `marks` is indexed as Rules::indexOf has it.
std::optional<Foul> foulAt(const RowRules& rules, std::span<const Mark> marks, Cell cell);

/// What foulAt() rests on, in renju.
struct RulingGrounds {
    /// The cells that it looks at and finds free. A mark on any other changes nothing.
    std::vector<Cell> cells;
    /// Whether the move makes a three that does not count.
    bool hasFalseThree = false;
};
RulingGrounds groundsOfRuling(const RowRules& rules, std::span<const Mark> marks, Cell cell);

} // namespace noughts
