#pragma once

#include "engine/coach/Formation.h"

namespace noughts {

/// What a mark on a free cell would make. Whether renju allows it is not asked.
Formation formationAt(const Board& board, Cell cell, Mark mark);

/// The threes and fours that a side has, the strongest first.
std::vector<MarkRow> threatsOf(const Board& board, Mark mark);

} // namespace noughts
