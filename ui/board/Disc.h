#pragma once

#include "ui/board/BoardLook.h"
#include "ui/board/BoardModel.h"
#include "ui/style/Theme.h"

#include <QPainter>

namespace noughts {

/// Draws a disc in a side's colour, for a square cell. With `hasMark` it bears its X or O.
void paintDisc(QPainter& painter, const QRectF& cell, Mark mark, const Theme& theme,
               bool hasMark = true);

/// The last move's disc, on its way from the row above the board to its cell.
struct FallingDisc {
    Cell cell;
    Mark mark = Mark::X;
    /// How far above that cell it is, in rows.
    double height = 0;

    /// None once it has come to rest.
    static std::optional<FallingDisc> of(const BoardModel& model, const BoardLook& look);
};

} // namespace noughts
