#pragma once

#include "engine/search/SolverMethod.h"
#include "engine/search/general/PositionGraph.h"
#include "engine/search/general/WinSearch.h"

namespace noughts {

/// The exhaustive solver. It asks only the referee, and takes no shortcut but symmetry.
class GeneralSolver final : public SolverMethod {
public:
    explicit GeneralSolver(std::size_t memory) : m_memory(memory) {}

    static bool isSmall(const Rules& rules);

    BoundedWin winsWithin(const Board& board, Mark attacker, int plies, Budget& budget) override;
    bool canSolveAll(const Board& board) const override { return isSmall(board.rules()); }

private:
    Verdict solveOpen(const Board& board, Budget& budget) override;

    Verdict findValue(const Board& board, Budget& budget);
    /// Forgets what it knows of other rules.
    void prepare(const Rules& rules);
    /// Looks for either side's win, ever deeper.
    Verdict deepen(const Board& board, Budget& budget);
    /// For a game that removes marks, where no search can come to the end of a draw.
    Verdict solveByGraph(const Board& board, Budget& budget);
    /// A win may be lost, or take longer, where it leads through a position for the third time.
    Verdict allowForRepetitions(const Board& board, const Verdict& verdict, Budget& budget);
    bool hasRoomForGraph(const Rules& rules) const;

    std::size_t m_memory;
    std::optional<Rules> m_rules;
    std::optional<WinSearch> m_search;
    std::optional<PositionGraph> m_graph;
    bool m_isGraphReady = false;
};

} // namespace noughts
