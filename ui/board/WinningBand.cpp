#include "ui/board/WinningBand.h"

#include <QPainterPath>

namespace noughts {

void WinningBand::paint(QPainter& painter, const std::function<QPointF(Cell)>& centreOf,
                        double width, const BandColors& colors, const Theme& theme) const
{
    if (m_board.outcome().lines.empty() || m_progress <= 0)
        return;
    const double rim = std::clamp(width / 11, 2.0, 5.0);
    QPainterPathStroker stroker;
    stroker.setWidth(width - rim);
    stroker.setCapStyle(Qt::RoundCap);
    QPainterPath shape;
    for (const Run& run : m_board.outcome().lines) {
        const QLineF spine(centreOf(run.first), centreOf(run.last()));
        // It reaches nearly to the far edges of the first and last pieces.
        const double pitch =
            std::max(std::abs(spine.dx()), std::abs(spine.dy())) / (run.length - 1);
        const double beyond = std::max(0.0, 0.45 - width / pitch / 2) / (run.length - 1);
        QPainterPath line(spine.pointAt(-beyond));
        line.lineTo(spine.pointAt(m_progress * (1 + 2 * beyond) - beyond));
        shape.addPath(stroker.createStroke(line));
    }
    shape.setFillRule(Qt::WindingFill);
    // The fill covers half of the rim, and all of it where two bands cross.
    const bool loses = m_board.hasLosingLine();
    painter.strokePath(shape, loses ? QPen(theme.mutedText, rim, Qt::DashLine, Qt::FlatCap)
                                    : QPen(colors.rim, rim));
    painter.fillPath(shape, loses ? theme.losingBand : colors.fill);
}

double WinningBand::victoryOf(Cell member) const
{
    double furthest = 0;
    for (const Run& run : m_board.outcome().lines) {
        for (int step = 0; step < run.length; ++step) {
            if (stepped(run.first, run.direction, step) == member)
                furthest = std::max(furthest, m_progress * run.length - step);
        }
    }
    return std::min(furthest, 1.0);
}

} // namespace noughts
