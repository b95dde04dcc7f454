#pragma once

#include "engine/search/Minimax.h"
#include "engine/search/TranspositionTable.h"

namespace noughts {

/// Alpha-beta search with iterative deepening, on one thread. It judges a position by what each
/// side could do there at once, and on a large board tries only the moves of most appeal.
class GeneralMinimax final : public MinimaxMethod {
public:
    Opinion think(const Board& board, Budget& budget, Rng& random) override;

private:
    std::vector<Cell> rootMoves(Rng& random) const;
    /// Moves the best to the front, and returns its score. None if no move was searched in full.
    std::optional<int> searchRoot(std::vector<Cell>& moves, int depth);
    int search(int depth, int alpha, int beta);
    int scoreAfter(Cell move, int depth, int alpha, int beta);
    /// The moves to search, the best first. Those that lose at once are left out.
    std::vector<Cell> likelyMoves(int favourite);
    /// For the side to move.
    int evaluate();
    /// For a game that ends after this many more plies. The sooner, the more.
    int winScoreIn(int plies) const;
    Opinion opinionOf(Cell move, int score) const;
    void report(const Opinion& opinion, int depth);

    TranspositionTable m_table;
    Board m_board;
    Budget* m_budget = nullptr;
};

} // namespace noughts
