#pragma once

#include "engine/game/Board.h"

namespace noughts {

/// To try this many moves costs about as much as a node of other searches.
inline constexpr int triesPerNode = 8;

/// Who has won at once after a legal move, or Mark::None. It leaves the board as it was.
inline Mark winnerAfter(Board& board, Cell move)
{
    board.explore(move);
    const Mark winner = winnerOf(board.outcome().result);
    board.takeBack();
    return winner;
}

/// Those of the legal cells on which the side to move ends the game with this winner.
inline std::vector<Cell> cellsWonBy(Mark winner, Board& board, std::vector<Cell> cells)
{
    std::erase_if(cells, [&](Cell cell) { return winnerAfter(board, cell) != winner; });
    return cells;
}

/// The cells on which the side to move wins at once. It leaves the board as it was.
inline std::vector<Cell> winningCells(Board& board)
{
    return cellsWonBy(board.toMove(), board, board.allowedCells());
}

/// The same position with the other side to move, and no history. The game must not be over.
inline Board withTurnPassed(const Board& board)
{
    Setup position = board.position();
    position.turn = opponent(position.turn);
    position.region.reset();
    return {board.rules(), std::move(position)};
}

/// What the side to move can choose from: the allowed cells, and a pass where there is one.
inline std::vector<Cell> choicesOf(const Board& board)
{
    std::vector<Cell> moves = board.allowedCells();
    if (board.mayPass())
        moves.push_back(passMove);
    return moves;
}

} // namespace noughts
