#pragma once

#include "engine/records/TreeRecord.h"

namespace noughts {

/// Piskvork's format. The rule is taken from the tournament's name. Throws RecordError.
/// It keeps the moves after an illegal one, for other rules to judge.
TreeRecord readPsq(std::string_view text);

/// Whether the text has two names, each on its line, and then a move.
bool isGomocupRec(std::string_view text);
/// Gomocup's old .rec, which is on 20x20 and names no rules. Unlike psq, it counts cells from 0.
/// Throws RecordError.
TreeRecord readGomocupRec(std::string_view text);

/// psq has no field for the rules, so it holds only "five or more in a row".
bool psqCanHold(const Rules& rules);
/// Nor does it hold a set-up or a pass.
bool psqCanHoldGame(const Game& game);
/// The game must be one that it can hold.
std::string writePsq(const Record& record);

} // namespace noughts
