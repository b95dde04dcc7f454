#pragma once

#include "engine/records/TreeRecord.h"

namespace noughts {

enum class TextFormat { Sgf, Psq, GomocupRec, PlayOk, YixinSave, GameLines };

/// Text that is nothing else counts as game text.
TextFormat formatOf(std::string_view text);

/// The games of text in any of those formats. There is at least one. Throws RecordError.
GameList listGames(std::string_view text);

} // namespace noughts
