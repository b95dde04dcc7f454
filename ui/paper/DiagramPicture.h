#pragma once

#include "ui/paper/Diagram.h"

#include <QPainter>

// A diagram with its caption, on white.

namespace noughts {

/// As large as fits, in the middle of the room.
void paintDiagram(QPainter& painter, const QRectF& room, const Diagram& diagram);

QImage diagramImage(const Diagram& diagram);
QByteArray diagramFile(const Diagram& diagram, PictureFormat format);

} // namespace noughts
