#pragma once

#include "engine/records/TreeRecord.h"

namespace noughts {

/// Game text with one game, or one to a line. A line that begins with rules begins a game. Lines of
/// moves alone are games too, unless they read as one that was numbered or wrapped.
GameList listGameLines(std::string_view text);
/// The text of each of those games. Throws RecordError.
std::vector<std::string_view> splitGameLines(std::string_view text);

/// Gomocup's openings: "8,-3, 6,-4", columns and rows from the centre, with rows going down. None
/// for other text.
std::optional<Record> readOffsets(std::string_view line, const Rules& rules);

} // namespace noughts
