#pragma once

#include "ui/style/Theme.h"

#include <QPainter>

// The few shapes of which cards and controls are made. Each leaves the painter as it was.

namespace noughts {

/// The outline lies inside `rect`.
void paintRounded(QPainter& painter, const QRectF& rect, double radius, const QPen& pen,
                  const QBrush& brush);

/// A rounded face above a soft shadow, both inside `rect`. Returns the face.
QRectF paintRaised(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                   const Theme& theme);

/// These are centred in `room`, and as large as suits a line of text of its shorter side.
void paintChevron(QPainter& painter, const QRectF& room, Qt::ArrowType direction,
                  const QColor& color);
void paintTick(QPainter& painter, const QRectF& room, const QColor& color);

} // namespace noughts
