#pragma once

#include "engine/coach/Judge.h"

#include <functional>

namespace noughts {

/// A legal move, for the player who would mark it.
struct MoveValue {
    Cell move;
    Value value = Value::Unknown;
    /// To the end, this move included, where the shortest is proved.
    std::optional<int> plies{};
    /// The length of the proof that was found.
    std::optional<int> mostPlies{};
    /// From 0 to 1: an estimate while the value is unknown.
    double chance = 0.5;
    /// How play might go on after the move. Only for a caller who watches the progress.
    std::vector<Cell> line{};

    /// Whether it is won or lost, but not yet known in how many plies.
    bool needsLength() const;
    /// Greater for a better move. Quick wins come before slow ones, and slow losses before quick
    /// ones.
    std::pair<double, int> merit() const;
};

using AnalysisProgress = std::function<void(const std::vector<MoveValue>&)>;

/// Values every legal cell, in ever deeper passes, until all is proved or the budget ends. In renju
/// the progress has a pass too, and the result keeps it if it is proved better than every mark.
std::vector<MoveValue> analyse(const Board& board, Judge& judge, Budget& budget,
                               const AnalysisProgress& onProgress = {});

} // namespace noughts
