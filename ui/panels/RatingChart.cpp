#include "ui/panels/RatingChart.h"

#include "ui/style/Card.h"
#include "ui/style/Theme.h"

#include <QPainter>

#include <cmath>

namespace noughts {

RatingChart::RatingChart(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus); // So that a screen reader comes to its name.
}

void RatingChart::setRatings(QList<double> ratings)
{
    m_ratings = std::move(ratings);
    update();
}

void RatingChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCard(painter, rect(), palette(), hasFocus() ? theme.text : QColor());
    if (m_ratings.size() < 2)
        return;

    const auto [least, most] = std::ranges::minmax(m_ratings);
    const int step = 50 * (1 + static_cast<int>(most - least) / 250);
    const int bottom = step * static_cast<int>(std::floor(least / step));
    const int top = step * static_cast<int>(std::floor(most / step) + 1);
    const double line = fontMetrics().height();
    const double labelWidth = fontMetrics().horizontalAdvance("00000");
    const QRectF plot = QRectF(rect()).adjusted(labelWidth + line / 2, line, -line, -line);
    const auto heightOf = [&](double rating) {
        return plot.bottom() - plot.height() * (rating - bottom) / (top - bottom);
    };
    for (int rating = bottom; rating <= top; rating += step) {
        painter.setPen(theme.border);
        painter.drawLine(QLineF(plot.left(), heightOf(rating), plot.right(), heightOf(rating)));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, heightOf(rating) - line / 2, labelWidth, line),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(rating));
    }
    QPolygonF curve;
    const double stride = plot.width() / static_cast<double>(m_ratings.size() - 1);
    for (int round = 0; round < m_ratings.size(); ++round)
        curve << QPointF(plot.left() + stride * round, heightOf(m_ratings[round]));
    painter.setPen(QPen(theme.x, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    painter.setBrush(theme.x);
    painter.drawEllipse(curve.last(), 3, 3);
}

} // namespace noughts
