#pragma once

#include "engine/game/Board.h"

#include <QCoreApplication>

namespace noughts {

/// What is said of the small boards of a game that has Layout::Regions.
class RegionWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::RegionWords)

public:
    /// Where the small board of a cell lies, such as "top left".
    static QString place(Cell cell);
    /// "top left board, won by X"
    static QString name(const Region& region);
    /// Where the side to move may play. Empty in other games, and once the game is over.
    static QString due(const Board& board);
    /// The same, looking back at the move that was then made.
    static QString wasDue(const Board& board);
    /// Where a legal move sends the opponent. Empty in other games, and if it ends the game.
    static QString destination(const Board& board, Cell move);
};

} // namespace noughts
