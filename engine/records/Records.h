#pragma once

#include "engine/records/Record.h"

namespace noughts {

/// Reads SGF, psq or game text, whichever the text is. Throws RecordError.
Record readRecord(std::string_view text);

} // namespace noughts
