#pragma once

#include "engine/games/rows/solver/OpenLines.h"
#include "engine/games/rows/solver/ProofHistory.h"
#include "engine/games/rows/solver/ProofStyle.h"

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

    struct Exchange {
        int move = 0;
        int block = 0;
    };

    /// The lines must outlive it.
    MoveChoice(const OpenLines& attack, const OpenLines& defence, bool attackerMoves);

    /// The cells on any open line, less those for which another cell is on all of their lines.
    CellSet undominated() const;
    /// An undominated cell that is at least as good, for each of these that is on an open line.
    CellSet dominatorsOf(CellSet cells) const;
    /// A forcing move that is on every line through its block.
    std::optional<Exchange> freeThreat() const;

    /// Gives the moves their first efforts, from the lines and the mover's history.
    void guessEfforts(CellSet moves, const ProofHistory& history, int ply);
    void setEffort(int move, Effort effort) { m_efforts[move] = effort; }
    /// The move that is nearest to the mover's goal. The set must not be empty.
    Pick pick(CellSet moves, Effort bound) const;

private:
    void addLines(const OpenLines& lines, const ByLength<float>& promises,
                  const ByLength<Effort>& efforts);
    std::array<float, cellSetCapacity> meritsOf(CellSet moves) const;
    CellSet betterThan(int cell) const;

    const ProofStyle& m_style;
    const OpenLines& m_own;
    CellSet m_live = 0;
    /// The cells that are on every line through a cell.
    std::array<CellSet, cellSetCapacity> m_companions;
    std::array<float, cellSetCapacity> m_promise{};
    std::array<Effort, cellSetCapacity> m_efforts;
    /// What the lines add to every move, as logarithms.
    Effort m_usual;
};

} // namespace noughts
