#pragma once

#include "ui/Face.h"

#include <QPainter>

namespace noughts {

/// Fills a square.
void paintPortrait(QPainter& painter, const QRectF& square, const Face& face,
                   const QPalette& palette);

} // namespace noughts
