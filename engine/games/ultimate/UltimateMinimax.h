#pragma once

#include "engine/games/ultimate/Accumulator.h"
#include "engine/games/ultimate/RatedMoves.h"
#include "engine/search/TranspositionTable.h"

namespace noughts::ultimate {

/// The numbers that shape the search. Depths are in plies, and scores as Opinion::score.
struct Shaping {
    /// What the move that looks best costs of the depth.
    float costOfBest = 0.8F;
    float costOfOther = 1.0F;
    /// Any other costs a ply more for each of these by which it looks worse.
    float scorePerPly = 70;
    /// The same, as a share of the depth.
    float sharePerUnit = 0.1F;
    /// A move that looks this much worse than alpha, and this much more for each ply, is not
    /// searched.
    float marginBase = 20;
    float marginPerPly = 45;
    /// Nor is one that looks this much better than beta.
    float hopeBase = 20;
    float hopePerPly = 70;
    /// How far the cutoffs of a move elsewhere raise its rating.
    float meritWeight = 40;
    float window = 25;
};

/// Principal variation search. The network judges every move of a node, and those that look worse
/// are searched less deeply.
class UltimateMinimax final : public MinimaxMethod {
public:
    explicit UltimateMinimax(std::shared_ptr<const Network> network, const Shaping& shaping = {})
        : m_network(std::move(network)), m_shaping(shaping)
    {
    }

    Opinion think(const Board& board, Budget& budget, Rng& random) override;

private:
    struct Window {
        int alpha;
        int beta;
    };
    struct Choice {
        int score;
        std::optional<Move> move{};
    };

    /// Puts the best move first. Gives no score if the budget ran out before any move had one.
    std::optional<int> searchRoot(const Accumulator& root, std::vector<Move>& moves, int depth,
                                  Window window);
    std::optional<int> deepen(const Accumulator& root, std::vector<Move>& moves, int depth,
                              int lastScore);
    /// The side to move cannot make a row of boards at once.
    int search(const Accumulator& node, float depth, Window window);
    int searchLastPly(const Accumulator& node, int beta);
    Choice searchMoves(const Accumulator& node, std::optional<Move> favourite, float depth,
                       Window window);
    /// For the side that makes the move: the network's score, or that of an end that is in sight.
    int glanceAfter(const Accumulator& node, Move move) const;
    int scoreAfter(const Accumulator& node, Move move, int looks, float depth, Window window);
    /// Tries a move that is not the first, at `reduced` depth unless that proves it better.
    int scoreOfLater(const Accumulator& node, Move move, int looks, float reduced, float depth,
                     Window window);
    float& meritOf(const Position& position, Move move)
    {
        return m_merits[position.mover()][move.number()];
    }
    void report(const Position& root, const Opinion& opinion, int depth) const;

    std::shared_ptr<const Network> m_network;
    Shaping m_shaping;
    TranspositionTable m_table;
    std::array<std::array<float, Move::count>, 2> m_merits{};

    // Of the search that is running.
    Budget* m_budget = nullptr;
    int m_ply = 0;
};

} // namespace noughts::ultimate
