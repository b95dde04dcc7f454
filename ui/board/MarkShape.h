#pragma once

#include "engine/game/Mark.h"

#include <QPainter>

namespace noughts {

/// Draws an X or an O for a square cell, as far along its strokes as `progress` (0 to 1) says.
void paintMark(QPainter& painter, const QRectF& cell, Mark mark, const QColor& color,
               double progress = 1);

} // namespace noughts
