#pragma once

#include "engine/games/rows/nnue/Evaluator.h"
#include "engine/games/rows/patterns/Tactics.h"
#include "engine/search/Value.h"

namespace noughts {

/// Proves wins and losses on a board of any size. The attacker tries only the moves that the
/// network finds likely, but the defender tries every one, so what it finds is a proof.
/// It is a search for a VCT, or victory by continuous threats, that allows quiet moves too.
class ThreatProver {
public:
    explicit ThreatProver(const RowRules& rules);

    const RowRules& rules() const { return m_board.rules(); }
    /// A win, a loss, or unknown. The move of a loss may be a foul. The game must not be over.
    Verdict prove(const Board& board, Budget& budget);
    /// The same for a win alone. It is quick for a position within one that has been proved.
    std::optional<Cell> findWin(const Board& board, Budget& budget);

private:
    struct Entry {
        std::uint64_t key = 0;
        /// Without a proof: the most credit with which one has been sought.
        float credit = -1;
        std::int16_t move = noSpot;
        std::int16_t plies = 0;
    };
    struct Frame {
        std::vector<Spot> spots;
        std::vector<RatedMove> moves;
    };

    void prepare(const Board& board, Budget& budget);
    ForcedWin winByLongFours(std::uint64_t nodes);
    /// Each unlikely attacking move uses up some of the credit.
    ForcedWin attack(float credit);
    ForcedWin tryAttacks(float credit);
    /// The defender is to move. Gives the longest defence, if every one loses.
    ForcedWin defend(float credit);
    /// The same once a defence has been played, which it takes back.
    ForcedWin refute(float credit, bool isLikelyPoor);
    ForcedWin defendAfter(Spot move, float credit);
    /// The frame's spots, likeliest first, less those that are more surprising than this.
    const std::vector<RatedMove>& likeliest(float mostSurprise);

    PatternBoard m_board;
    Evaluator m_evaluator;
    Budget* m_budget = nullptr;
    std::vector<Entry> m_table;
    /// The keys of positions with no win by fours alone.
    std::vector<std::uint64_t> m_withoutFours;
    /// By ply of the game.
    std::vector<Frame> m_frames;
};

} // namespace noughts
