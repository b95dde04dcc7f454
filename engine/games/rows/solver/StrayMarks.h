#pragma once

#include "engine/games/rows/lines/LineTable.h"
#include "engine/search/Budget.h"
#include "engine/search/proof/ProofGraph.h"

namespace noughts {

/// Tells which of the loser's moves the answer to a pass also beats, without playing them all.
///
/// A move that is treated as a pass leaves a stray mark. Each replay gives zones Z1 ⊆ Z2 ⊆ …, such
/// that further strays can spoil it only if, for some n, at least n of them lie in Zn. So only the
/// moves in the Z1 of a pass are played. The field calls these relevance zones.
class StrayMarks {
public:
    StrayMarks(const RowRules& rules, Mark winner);

    /// As ProofMethod::defencesAgainst().
    std::vector<Cell> defencesAgainst(Board& board, const ProofGraph& graph, int answer,
                                      Budget& budget);

private:
    /// A free cell, and the first zone that has it.
    struct Member {
        Cell cell;
        int zone = 1;

        auto operator<=>(const Member&) const = default;
    };
    using Zones = std::vector<Member>;

    /// Each of these replays the proof, and adds to the zones up to Z`strays`.
    bool winsBy(const ProofGraph::Step& step, int strays, Zones& zones);
    bool beatsDefences(const ProofGraph::Step& step, int strays, Zones& zones);
    bool winsAfter(Cell defence, int answer, int strays, Zones& zones);

    void addOpenLines(int strays, Zones& zones) const;
    /// The cells on which a stray could forbid the winner's next move, or block its row.
    void addSpoilers(Cell move, Zones& zones) const;
    /// Leaves each cell once.
    static void tidy(Zones& zones);

    bool play(Cell move);
    void takeBack();
    void count(int index, Mark mark);

    RowRules m_rules;
    Mark m_winner;
    LineTable m_lines;
    /// For each line, the marks that the loser lacks. One of the winner's counts as very many.
    std::vector<int> m_lacking;
    /// Those that have been counted.
    std::vector<Mark> m_marks;
    Board* m_board = nullptr;
    const ProofGraph* m_graph = nullptr;
    Budget* m_budget = nullptr;
};

} // namespace noughts
