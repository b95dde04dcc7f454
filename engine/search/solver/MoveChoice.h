#pragma once

#include "engine/search/solver/OpenLines.h"
#include "engine/search/solver/ProofTable.h"

#include <array>

namespace noughts {

/// The moves of one position, as proof-number search sees them: which are as good as which, and
/// how much work each is likely to need.
class MoveChoice {
public:
    struct Pick {
        int move = 0;
        /// For the position as a whole.
        Effort effort{};
        /// The move stays the one to work on until its effort reaches this.
        Effort bound{};
    };

    MoveChoice(const OpenLines& attack, const OpenLines& defence, bool attackerMoves);

    /// The cells on any open line, less those for which another cell is on all of their lines.
    CellSet undominated() const;
    /// An undominated cell that is at least as good, for each of these that is on an open line.
    CellSet dominatorsOf(CellSet cells) const;

    /// Gives the moves their first efforts, from the lines alone.
    void guessEfforts(CellSet moves);
    void setEffort(int move, Effort effort) { m_efforts[move] = effort; }
    /// The move that is nearest to the mover's goal. The set must not be empty.
    Pick pick(CellSet moves, Effort bound) const;

private:
    void addLines(const OpenLines& lines, int scale, bool areOwn);
    CellSet betterThan(int cell) const;

    /// The mover needs one move that reaches its goal. The other side must refute them all.
    float Effort::* m_toGoal;
    float Effort::* m_toSetback;
    float m_potential = 0;
    CellSet m_live = 0;
    /// The cells that are on every line through a cell.
    std::array<CellSet, cellSetCapacity> m_companions;
    std::array<int, cellSetCapacity> m_promise{};
    std::array<Effort, cellSetCapacity> m_efforts;
};

} // namespace noughts
