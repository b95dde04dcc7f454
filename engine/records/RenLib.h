#pragma once

#include "engine/records/TreeRecord.h"

// RenLib's two binary formats. Both are on 15x15 and name no rules. RenLib is a renju program, so
// that is assumed, unless the main line goes on after a foul.
namespace noughts {

/// Turns text in the file's own charset into UTF-8.
using Decoder = std::function<std::string(std::string_view bytes)>;

/// With its header or, as the oldest are, beginning with a move in the centre.
bool isRenLib(std::string_view bytes);
/// A .lib tree, with its comments and labels. Throws RecordError.
TreeRecord readRenLib(std::string_view bytes, const Decoder& decode);
/// A .pos game: a count, then a byte for each move. Throws RecordError.
TreeRecord readPos(std::string_view bytes);

} // namespace noughts
