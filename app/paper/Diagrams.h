#pragma once

#include "ui/paper/Diagram.h"
#include "ui/words/Naming.h"

namespace noughts {

/// With stones where the sides are Black and White.
inline Diagram diagramOf(const Board& board)
{
    return {board, Naming::hasStones(board.rules())};
}

/// For the terminal, which otherwise has none. It also names the sides in captions.
inline void drawWithStones(bool hasStones)
{
    Naming::prefer({.stones = hasStones});
}

} // namespace noughts
