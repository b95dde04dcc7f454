#include "engine/coach/ForbiddenBlock.h"

namespace noughts {

std::optional<Foul> forbiddenBlock(const Board& board)
{
    // A second pass would draw the game, so the turn is handed over by a set-up.
    Setup turned = board.position();
    turned.turn = opponent(board.toMove());
    for (const Cell cell : board.forbiddenCells()) {
        if (Board next(board.rules(), turned);
            !next.play(cell) && winnerOf(next.outcome().result) == turned.turn)
            return board.foulAt(cell);
    }
    return std::nullopt;
}

} // namespace noughts
