#pragma once

#include "engine/search/Budget.h"
#include "engine/search/minimax/TranspositionTable.h"
#include "engine/search/network/Evaluator.h"

namespace noughts {

/// One thread's principal-variation search. It prunes by judgement, so its scores, even its
/// wins, are opinions and never proofs.
class AlphaBeta {
public:
    /// A win scores this, less the ply of the game at which it ends.
    static constexpr int winScore = 30'000;
    static constexpr int leastWin = winScore - 2 * Rules::maxCells;

    struct Finding {
        Spot move = noSpot;
        int score = 0;
        int depth = 0;
    };

    /// The network and the table must outlive it.
    AlphaBeta(const Rules& rules, const Network& network, TranspositionTable& table);

    const Rules& rules() const { return m_board.rules(); }
    /// Deepens until the budget or the game runs out. Of equal moves, the seed chooses one.
    /// The move is noSpot where no cell shares an open line with a mark.
    Finding think(const Board& board, Budget& budget, std::uint64_t seed);

private:
    /// What one ply of the line being searched works with.
    struct Frame {
        std::vector<Spot> spots;
        std::vector<RatedMove> moves;
    };
    struct Node {
        float depth = 0;
        int alpha = 0;
        int beta = 0;
        bool isThreatened = false;
    };

    void searchRoot(std::vector<RatedMove>& moves, Finding& best, int depth);
    int search(float depth, int alpha, int beta);

    int searchMoves(Node node, Spot favourite);
    /// Tries a later move with a null window and less depth first.
    int searchMove(const Node& node, const RatedMove& move, int number);
    int scoreAfter(Spot move, float depth, int alpha, int beta);
    void remember(int score, Spot move, float depth, TranspositionTable::Bound bound);
    int winIn(int plies) const { return winScore - m_board.ply() - plies; }

    PatternBoard m_board;
    Evaluator m_evaluator;
    TranspositionTable& m_table;
    Budget* m_budget = nullptr;
    /// By ply of the game.
    std::vector<Frame> m_frames;
};

} // namespace noughts
