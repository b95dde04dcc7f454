#pragma once

#include "engine/records/TreeRecord.h"

namespace noughts {

/// The games of a collection, of which there is at least one. Throws RecordError.
GameList listSgf(std::string_view text);

/// FF[4] GM[4], with the rules, the opening and the clock in the private properties NR, NO and NC.
std::string writeSgf(const Record& record);
/// The same with every variation and note. Another format's move off the board becomes "??".
std::string writeSgfTree(const TreeRecord& whole);

} // namespace noughts
