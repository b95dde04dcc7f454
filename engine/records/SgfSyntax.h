#pragma once

#include "engine/game/Rules.h"
#include "engine/records/Scanner.h"

#include <vector>

// SGF's brackets and escapes, apart from what the properties mean.
namespace noughts {

struct SgfProperty {
    std::string name;
    /// Still escaped.
    std::vector<std::string_view> values;
};

/// A node with more values than this is refused.
inline constexpr int mostSgfValues = 10'000;

/// Throws RecordError where a game has more than ten million nodes, values or variations, or a node
/// too many values. It takes a small part of the time that reading does.
void checkSgfSize(Scanner game);

/// Takes the properties up to the next ";", "(" or ")". One that is cut short is left out. Throws
/// RecordError.
std::vector<SgfProperty> takeSgfNode(Scanner& text);
/// The same, but text that is no property is skipped, and `damage` is given its start.
std::vector<SgfProperty> takeSgfNode(Scanner& text, std::string& damage);
/// Takes the next game, from its "(;" to the matching ")" or the end. Empty where there is none.
std::string_view takeSgfGame(Scanner& text);

/// With its lines.
std::string sgfText(std::string_view value);
/// On one line, and trimmed.
std::string sgfSimpleText(std::string_view value);
std::string sgfEscaped(std::string_view text);
/// In brackets.
std::string sgfValue(std::string_view text);
/// Empty where the text is.
std::string sgfProperty(std::string_view name, std::string_view text);
/// Empty for a pass, and "??" for a cell that is off the board.
std::string sgfPoint(Cell cell, const Rules& rules);

} // namespace noughts
