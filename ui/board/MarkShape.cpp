#include "ui/board/MarkShape.h"

#include <QPainterPath>

namespace noughts {

void paintMark(QPainter& painter, const QRectF& cell, Mark mark, const QColor& color,
               double progress)
{
    const QPointF centre = cell.center();
    const double side = cell.width();
    // One path, so that a translucent X is no darker where its strokes cross.
    QPainterPath path;
    if (mark == Mark::O) {
        const double radius = 0.26 * side;
        const QRectF ring(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        path.arcMoveTo(ring, 90);
        path.arcTo(ring, 90, 360 * progress);
    } else {
        const auto stroke = [&](QPointF reach, double done) {
            path.moveTo(centre - reach);
            path.lineTo(centre - reach + 2 * reach * std::clamp(done, 0.0, 1.0));
        };
        const double arm = 0.225 * side;
        stroke({arm, arm}, 2 * progress);
        if (progress > 0.5)
            stroke({-arm, arm}, 2 * progress - 1);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double width = std::max(0.095 * side, std::min(0.13 * side, 4.0));
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap));
}

} // namespace noughts
