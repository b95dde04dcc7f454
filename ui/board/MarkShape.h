#pragma once

#include "engine/game/Mark.h"

#include <QPainter>
#include <QPalette>

namespace noughts {

/// Draws an X or an O for a square cell, as far along its strokes as `progress` (0 to 1) says.
void paintMark(QPainter& painter, const QRectF& cell, Mark mark, const QColor& color,
               double progress = 1);

/// The same as a trail of dots, for a mark that is about to vanish.
void paintDottedMark(QPainter& painter, const QRectF& cell, Mark mark, const QColor& color);

/// Draws X's black stone or O's white one, nearly filling a square cell. Its rim shows on any of
/// the palette's grounds.
void paintStone(QPainter& painter, const QRectF& cell, Mark mark, const QPalette& palette);

} // namespace noughts
