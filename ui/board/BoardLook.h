#pragma once

#include "engine/game/Cell.h"
#include "engine/game/Mark.h"

#include <optional>
#include <vector>

namespace noughts {

/// What pointing at a cell shows elsewhere.
struct MovePreview {
    std::vector<Cell> line{};
    /// An engine's line is drawn as faint pieces in the place of all notes.
    bool isEngineLine = false;
    /// The centres of the small boards in which the opponent could answer a mark there.
    std::vector<Cell> destinations{};

    bool operator==(const MovePreview&) const = default;
};

/// What is drawn on a board that is no part of the position.
struct BoardLook {
    bool showsMoveNumbers = false;
    bool showsLastMove = true;
    /// The width below which no line of the grid goes, for a picture that will be scaled down.
    double thinnestLine = 0;
    /// Stones on intersections, and not X and O in squares.
    bool showsStones = false;
    /// The keyboard's cursor is hidden from someone who plays with the mouse.
    bool showsCursor = false;
    /// The faint mark under the pointer, if any.
    Mark ghost = Mark::None;
    /// The cell that a click or Return would choose.
    std::optional<Cell> aim{};
    MovePreview preview{};
    /// How much is drawn yet of the last mark, and of the line or the small board that it won.
    double markProgress = 1;
    double lineProgress = 1;
};

} // namespace noughts
