#pragma once

#include "engine/games/rows/solver/MoveChoice.h"
#include "engine/games/rows/solver/ProofTable.h"
#include "engine/games/rows/solver/SmallBoard.h"
#include "engine/search/Budget.h"

namespace noughts {

/// The rules that cut the search short. None changes an answer; tests try each alone.
struct Pruning {
    bool potential = true;
    bool pairing = true;
    bool zones = true;
    bool domination = true;
    bool symmetry = true;
    bool forks = true;
    /// Play at once a forcing move whose block is of no use to the other side.
    bool freeThreats = true;
    /// First try a defender who only blocks, and makes no threats of their own: the
    /// Maker-Breaker game.
    bool blockingOnly = true;
};

/// Decides by depth-first proof-number search (df-pn) whether one side can force a win.
class Prover {
public:
    static constexpr int anyLength = 1000;

    Prover(std::size_t tableBytes, const Pruning& pruning) : m_pruning(pruning), m_table(tableBytes)
    {
    }

    /// Whether `attacker` wins with at most `moves` more marks. Unknown if the budget runs out.
    Proof prove(const SmallBoard& board, Mark attacker, Budget& budget, int moves = anyLength);
    /// The same against a defender who only blocks. Only a failure says anything of the real game,
    /// and it does so wherever every block is allowed.
    Proof proveByBlocking(const SmallBoard& board, Mark attacker, Budget& budget);

private:
    struct Node {
        OpenLines attack;
        OpenLines defence;
        CellSet free = 0;
        bool attackerMoves = true;
        int movesLeft = anyLength;
        std::vector<const SmallBoard::Permutation*> symmetries;

        const OpenLines& own() const { return attackerMoves ? attack : defence; }
        const OpenLines& other() const { return attackerMoves ? defence : attack; }
        /// The answer that the side to move wants, and the one that it fears.
        Proof::Answer goal() const
        {
            return attackerMoves ? Proof::Answer::Wins : Proof::Answer::Fails;
        }
        Proof::Answer setback() const
        {
            return attackerMoves ? Proof::Answer::Fails : Proof::Answer::Wins;
        }
    };

    Proof attempt(const SmallBoard& board, Mark attacker, int moves, bool blocksOnly,
                  std::uint64_t nodes);
    /// Each returns without an answer once either effort reaches its bound.
    Proof search(int ply, Effort bound);
    Proof searchMove(int ply, int move, Effort bound);
    Proof answerThreats(int ply, CellSet threats, Effort bound);
    Proof searchQuiet(int ply, Effort bound);
    Proof searchMoves(int ply, CellSet seen, Effort bound);
    std::optional<MoveChoice::Exchange> freeThreatFor(const Node& node,
                                                      const MoveChoice& choice) const;
    CellSet distinctMoves(const Node& node, const MoveChoice& choice) const;
    std::optional<CellSet> staticDefence(const Node& node);
    std::optional<Fork> forkFor(const Node& node, bool isAttacker) const;
    std::uint64_t keyOf(const Node& node) const;

    Pruning m_pruning;
    ProofTable m_table;
    /// The position at each ply of the line being searched.
    std::vector<Node> m_path = std::vector<Node>(cellSetCapacity + 1);
    /// The defender's, then the attacker's.
    std::array<ProofHistory, 2> m_histories;
    OpenLines m_scratch;
    Budget* m_budget = nullptr;
    bool m_isMonotone = true;
    bool m_blocksOnly = false;
};

} // namespace noughts
