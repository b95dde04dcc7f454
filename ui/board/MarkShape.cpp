#include "ui/board/MarkShape.h"

#include "ui/style/Theme.h"

#include <QPainterPath>

namespace noughts {
namespace {

constexpr double ringRadius = 0.275;
constexpr double crossArm = 0.25;

QPen markPen(const QRectF& cell, const QColor& color)
{
    const double side = cell.width();
    return {color, std::max(0.1 * side, std::min(0.13 * side, 4.0)), Qt::SolidLine, Qt::RoundCap};
}

} // namespace

void paintMark(QPainter& painter, const QRectF& cell, Mark mark, const QColor& color,
               double progress)
{
    const QPointF centre = cell.center();
    const double side = cell.width();
    // One path, so that a translucent X is no darker where its strokes cross.
    QPainterPath path;
    if (mark == Mark::O) {
        const double radius = ringRadius * side;
        const QRectF ring(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        path.arcMoveTo(ring, 90);
        path.arcTo(ring, 90, 360 * progress);
    } else {
        const auto stroke = [&](QPointF reach, double done) {
            path.moveTo(centre - reach);
            path.lineTo(centre - reach + 2 * reach * std::clamp(done, 0.0, 1.0));
        };
        const double arm = crossArm * side;
        stroke({arm, arm}, 2 * progress);
        if (progress > 0.5)
            stroke({-arm, arm}, 2 * progress - 1);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, markPen(cell, color));
}

void paintDottedMark(QPainter& painter, const QRectF& cell, Mark mark, const QColor& color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(markPen(cell, color));
    const auto dot = [&](QPointF offset) {
        painter.drawPoint(cell.center() + cell.width() * offset);
    };
    if (mark == Mark::O) {
        for (int degrees = 0; degrees < 360; degrees += 36)
            dot(QLineF::fromPolar(ringRadius, degrees).p2());
        return;
    }
    dot({});
    for (const double along : {-crossArm, -crossArm / 2, crossArm / 2, crossArm}) {
        dot({along, along});
        dot({along, -along});
    }
}

void paintStone(QPainter& painter, const QRectF& cell, Mark mark, const QPalette& palette)
{
    const bool isBlack = mark == Mark::X;
    const double radius = 0.45 * cell.width();
    QRadialGradient shine(cell.center() - 0.38 * QPointF(radius, radius), 1.45 * radius);
    shine.setColorAt(0, isBlack ? 0x5C606A : 0xFFFFFF);
    shine.setColorAt(0.5, isBlack ? 0x202228 : 0xF6F5F1);
    shine.setColorAt(1, isBlack ? 0x08090B : 0xCFCCC3);
    const bool isOnDark = &Theme::of(palette) == &Theme::dark();
    const QColor blackRim = isOnDark ? 0x8A92A3 : 0x08090B;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 56));
    painter.drawEllipse(cell.center() + radius * QPointF(0.05, 0.09), radius, radius);
    painter.setPen(QPen(isBlack ? blackRim : QColor(0x8F8878), std::max(0.8, radius / 28)));
    painter.setBrush(shine);
    painter.drawEllipse(cell.center(), radius, radius);
    painter.restore();
}

} // namespace noughts
