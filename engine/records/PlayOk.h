#pragma once

#include "engine/records/TreeRecord.h"

namespace noughts {

/// Whether the text begins as `[Event "?"]` does.
bool startsWithTag(std::string_view text);

/// PlayOK's games: tags as in PGN, then numbered moves among the choices of Swap2. Reading one
/// of chess, or of another of PlayOK's games, throws RecordError.
GameList listPlayOk(std::string_view text);

} // namespace noughts
