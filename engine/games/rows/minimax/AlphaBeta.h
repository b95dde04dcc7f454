#pragma once

#include "engine/games/rows/minimax/Corrections.h"
#include "engine/games/rows/minimax/MoveHistory.h"
#include "engine/games/rows/minimax/MoveQueue.h"
#include "engine/games/rows/minimax/SearchProfile.h"
#include "engine/games/rows/minimax/VctSearch.h"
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
    /// Whether the last think() found that this move loses to a VCT.
    bool hasRefuted(Spot move) const { return move != noSpot && m_root.refuted.contains(move); }

private:
    static constexpr int infinity = winScore + 1;

    struct Root {
        /// The budget's, when the search began.
        std::uint64_t nodesBefore = 0;
        /// By a VCT. A quicker one may yet be found.
        ForcedWin win{};
        /// Whether alpha-beta has found one too.
        bool seesWin = false;
        /// The moves that lose to a VCT.
        SpotSet refuted{};
    };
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
    /// Appends the moves that are expected after this one: those of the winner's VCT, if there is
    /// one.
    void addLine(Spot move, std::optional<Mark> vctWinner, std::vector<Cell>& line);
    void searchRoot(std::vector<RatedMove>& moves, Finding& best, float round);
    /// Whether a root move with this score is no better than one that is known to lose.
    bool isLoss(int score) const;
    /// After a refutation, time may end before a better move is known. Any other is then worth a
    /// try.
    void fallBack(Finding& best, std::span<const RatedMove> others) const;
    /// For the side to move, with this share of the nodes that have been searched so far.
    ForcedWin findVct(float share, std::span<const Cell> excluded = {});
    /// Makes a move that wins by one the first and the best.
    void seekOwnVct(std::vector<RatedMove>& moves, Finding& best);
    /// A root move's score, put right where it wins by a VCT, or would be the best but loses to
    /// one.
    int checkedByVct(Spot move, int score, int alpha);

    int search(float depth, int alpha, int beta);
    /// Asks the evaluation, and searches the moves only if its score leaves room for doubt.
    int searchUnlessClear(Node node, const TranspositionTable::Entry& known);
    int searchBlocks(float depth, int alpha, int beta);
    /// The score of a win by them, if there is one.
    std::optional<int> searchForcingMoves();
    int searchMoves(Node node, Spot favourite, int expected);
    void rate(std::span<const Spot> spots, std::vector<RatedMove>& moves);
    /// The favourite comes first, and is often enough, so the others are rated only after it.
    RatedMove nextMove(const Node& node, Spot favourite, int number);
    /// Tries a later move with a null window and less depth first.
    int searchMove(const Node& node, const RatedMove& move, int number);
    int scoreAfter(Spot move, float depth, int alpha, int beta);
    void remember(int score, Spot move, float depth, TranspositionTable::Bound bound);
    int winIn(int plies) const { return winScore - m_board.ply() - plies; }

    PatternBoard m_board;
    std::unique_ptr<Evaluation> m_evaluation;
    VctSearch m_vct{m_board};
    Tuning m_tuning;
    Root m_root;
    MoveHistory m_history;
    Corrections m_corrections;
    std::vector<RatedMove> m_rated;
    TranspositionTable& m_table;
    Budget* m_budget = nullptr;
    /// By ply of the game.
    std::vector<Frame> m_frames;
};

} // namespace noughts
