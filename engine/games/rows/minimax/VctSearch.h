#pragma once

#include "engine/games/rows/minimax/VctGuide.h"
#include "engine/games/rows/patterns/Tactics.h"

namespace noughts {

/// A proof-number search for a VCT: a win in which each move makes a four or an open three, or
/// blocks a four. What it finds is a proof. Unlike ThreatProver, it tries every threat, no quiet
/// move, and asks no network, so it soon finds the unlikely wins that alpha-beta prunes. It keeps
/// its graph, so a later call goes on from an earlier one.
class VctSearch {
public:
    /// It follows the board, which must outlive it.
    explicit VctSearch(PatternBoard& board) : m_board(board), m_guide(board) {}

    /// For the side to move. `nodes` is the most that this position is to have had, over all calls.
    /// The graph takes about an eighth of the budget's memory at most. Once it is full, the
    /// positions in it get no more work, and a new one clears it. The win begins with no excluded
    /// move.
    ForcedWin findWin(Budget& budget, std::uint64_t nodes, std::span<const Cell> excluded = {});
    /// What has been proved of the position, without a search. Where the defender is to move, it
    /// has the longest defence.
    ForcedWin knownWin(Mark attacker, std::span<const Cell> excluded = {}) const;

private:
    static constexpr int noNode = -1;

    struct Node {
        std::uint64_t key = 0;
        /// A guess at the work that is left to prove the win: the proof number. It is 0 once the
        /// win is proved, and infinite where there is none.
        float effort = 0;
        int firstEdge = 0;
        int edgeCount = 0;
        /// By the calls that began here.
        std::uint32_t nodesSpent = 0;
        /// The attacker's win, with the move and the plies of whichever side is to move.
        ForcedWin proof{};
    };
    struct Edge {
        Spot move = noSpot;
        /// The child's times the weight, or before there is a child, a guess at that.
        float effort = 0;
        float weight = 1;
        int child = noNode;
    };
    struct Choice {
        int edge = 0;
        /// Of the node.
        float effort = 0;
        /// The edge is worked on until its effort is above this.
        float limit = 0;
    };

    std::uint64_t keyFor(Mark attacker, std::span<const Cell> excluded = {}) const;
    int find(std::uint64_t key) const;
    /// The node of the position on the board, which is added if it is new.
    int nodeHere(std::span<const Cell> excluded = {});
    /// Each appends the node's edges, unless it is settled at once.
    Node expand();
    Node expandWithout(std::span<const Cell> excluded);
    Node withEdgesFrom(std::size_t firstEdge) const;
    /// Each takes them from m_moves.
    void addAttacks();
    void addDefences();

    /// Works on the node until it is settled, or its effort is above the limit.
    void deepen(int index, float limit);
    Choice choose(const Node& node, float limit) const;
    void completeProof(Node& node, const Edge& chosen);
    bool isAttackersMove() const { return m_board.toMove() == m_attacker; }

    PatternBoard& m_board;
    VctGuide m_guide;
    Budget* m_budget = nullptr;
    Mark m_attacker = Mark::X;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    /// By key, the node that last came there. There are twice as many as there may be nodes.
    std::vector<int> m_slots;
    std::vector<Spot> m_moves;
};

} // namespace noughts
