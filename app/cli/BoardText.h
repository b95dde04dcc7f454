#pragma once

#include "engine/game/Board.h"

#include <QString>

namespace noughts {

/// The board in plain characters. The last move is in round brackets, a winning line in square
/// ones.
QString boardText(const Board& board);

} // namespace noughts
