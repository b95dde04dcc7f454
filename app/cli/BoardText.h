#pragma once

#include "engine/game/Board.h"
#include "engine/game/Ending.h"

#include <QString>

namespace noughts {

/// The board in plain characters. The last move is in round brackets, a winning line in square
/// ones. A forbidden cell is a #, and a move that is on offer a ?. A small board that is won
/// shows one large mark, and one that may be played has a * in each free cell. Once an ending
/// is declared, nothing is on offer, to be played or about to vanish.
QString boardText(const Board& board, const Ending& declared = {},
                  std::span<const Cell> offers = {});

} // namespace noughts
