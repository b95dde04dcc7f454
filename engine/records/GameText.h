#pragma once

#include "engine/records/RecordError.h"
#include "engine/records/TreeRecord.h"

namespace noughts {

/// "15x15:5", "15x15:5:renju" or "15x15:5:exact:caro"
std::string rulesText(const Rules& rules);
/// "3x3:3 b2 a1 c3"
std::string gameText(const Rules& rules, std::span<const Cell> moves);
/// With any set-up: "3x3:3 x=a1c1 o=b2 turn=o b1"
std::string gameText(const Board& board);
/// The same with every move, whatever the cursor.
std::string wholeGameText(const Game& game);

/// Reads game text as people type it. Throws RecordError.
Record readGameText(std::string_view text);
/// The same, but it keeps the moves after an illegal one, for other rules to judge.
TreeRecord readGameTextTree(std::string_view text);
/// Whether it begins with a size, such as "15x15".
bool startsWithSize(std::string_view text);
/// The game whose name is its first word, or null.
const Referee* gameNamedFirst(std::string_view text);
/// Reads one cell name, such as "B2", or "pass". The cell may be off any board.
std::optional<Cell> readCell(std::string_view text);
/// The same, or where marks fall, a column's letter.
std::optional<Cell> readMove(std::string_view text, const Board& board);

} // namespace noughts
