#pragma once

#include "engine/games/rows/minimax/Corrections.h"
#include "engine/games/rows/minimax/MoveHistory.h"
#include "engine/games/rows/minimax/MoveQueue.h"
#include "engine/games/rows/minimax/SearchProfile.h"
#include "engine/search/Budget.h"
#include "engine/search/TranspositionTable.h"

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
        /// Counts the rounds of iterative deepening, which may each add more than a ply.
        float depth = 0;
    };

    /// The table must outlive it.
    AlphaBeta(const RowRules& rules, const SearchProfile& profile, TranspositionTable& table);

    const RowRules& rules() const { return m_board.rules(); }
    /// Deepens until the budget or the game runs out. Of equal moves, the seed chooses one.
    /// The move is noSpot where no allowed cell shares an open line with a mark. In a lost position
    /// it may be a foul.
    Finding think(const Board& board, Budget& budget, std::uint64_t seed, float firstRound = 1);

private:
    /// What one ply of the line being searched works with.
    struct Frame {
        /// The defences, or once they are needed, all moves.
        std::vector<Spot> spots;
        MoveQueue queue;
        std::vector<Spot> tried;
        /// The network's, where it was asked.
        std::optional<int> score;
    };
    struct Node {
        float depth = 0;
        int alpha = 0;
        int beta = 0;
        bool isThreatened = false;
        /// Of every move.
        float reduction = 0;
        /// Of every move but the first.
        float lateReduction = 0;
        /// What the surprise of every move but the first is multiplied by.
        float strictness = 1;
    };

    /// Fills `spots` with the moves to search, or says at once how the position stands.
    std::optional<Finding> listRootMoves(std::vector<Spot>& spots) const;
    void report(const Finding& best);
    /// Appends the moves that are expected after this one.
    void addLine(Spot move, std::vector<Cell>& line);
    void searchRoot(std::vector<RatedMove>& moves, Finding& best, float round);
    int search(float depth, int alpha, int beta);

    /// Asks the evaluation, and searches the moves only if its score leaves room for doubt.
    int searchUnlessClear(Node node, const TranspositionTable::Entry& known);
    int searchBlocks(float depth, int alpha, int beta);
    /// The score of a win by them, if there is one.
    std::optional<int> searchForcingMoves();
    int searchMoves(Node node, Spot favourite, int expected);
    /// The favourite comes first, and is often enough, so the others are rated only after it.
    RatedMove nextMove(const Node& node, Spot favourite, int number);
    /// Tries a later move with a null window and less depth first.
    int searchMove(const Node& node, const RatedMove& move, int number);
    int scoreAfter(Spot move, float depth, int alpha, int beta);
    void remember(int score, Spot move, float depth, TranspositionTable::Bound bound);
    int winIn(int plies) const { return winScore - m_board.ply() - plies; }

    PatternBoard m_board;
    std::unique_ptr<Evaluation> m_evaluation;
    Tuning m_tuning;
    MoveHistory m_history;
    Corrections m_corrections;
    std::vector<RatedMove> m_rated;
    TranspositionTable& m_table;
    Budget* m_budget = nullptr;
    /// By ply of the game.
    std::vector<Frame> m_frames;
};

} // namespace noughts
