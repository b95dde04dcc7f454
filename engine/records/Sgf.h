#pragma once

#include "engine/records/Record.h"

namespace noughts {

/// Reads the main line of the first game, in one pass and without recursion. Throws RecordError.
Record readSgf(std::string_view text);
/// FF[4] GM[4], with the rules as game text in the private property NR.
std::string writeSgf(const Record& record);

} // namespace noughts
