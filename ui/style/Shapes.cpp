#include "ui/style/Shapes.h"

#include <array>

namespace noughts {
namespace {

/// The points are in shares of the room's shorter side, from its centre.
void paintGlyph(QPainter& painter, const QRectF& room, const QPolygonF& points, double degrees,
                const QColor& color)
{
    const double side = std::min(room.width(), room.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.center());
    painter.rotate(degrees);
    painter.setPen(
        QPen(color, std::max(1.6, side / 9), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QTransform::fromScale(side, side).map(points));
    painter.restore();
}

} // namespace

void paintRounded(QPainter& painter, const QRectF& rect, double radius, const QPen& pen,
                  const QBrush& brush)
{
    const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    const double inner = std::max(0.0, radius - inset);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect.marginsRemoved(QMarginsF() + inset), inner, inner);
    painter.restore();
}

QRectF paintRaised(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                   const Theme& theme)
{
    const bool isDark = &theme == &Theme::dark();
    const QColor shadow = isDark ? QColor(0, 0, 0, 46) : QColor(70, 52, 16, 15);
    const QRectF face = rect.adjusted(1, 1, -1, -2);
    paintRounded(painter, rect.adjusted(0, 1, 0, 0), radius + 1, Qt::NoPen, shadow);
    paintRounded(painter, rect.adjusted(0, 0, 0, -1), radius + 1, Qt::NoPen, shadow);
    paintRounded(painter, face.translated(0, 1), radius, Qt::NoPen, shadow);
    paintRounded(painter, face, radius, Qt::NoPen, fill);
    return face;
}

void paintChevron(QPainter& painter, const QRectF& room, Qt::ArrowType direction,
                  const QColor& color)
{
    constexpr std::array degrees{0, 180, 0, 90, 270}; // In the order of Qt::ArrowType.
    paintGlyph(painter, room, QList<QPointF>{{-0.22, -0.1}, {0, 0.12}, {0.22, -0.1}},
               degrees.at(direction), color);
}

void paintTick(QPainter& painter, const QRectF& room, const QColor& color)
{
    paintGlyph(painter, room, QList<QPointF>{{-0.24, 0.02}, {-0.07, 0.19}, {0.25, -0.18}}, 0,
               color);
}

} // namespace noughts
