#include "ui/style/Card.h"

#include "ui/style/Shapes.h"

namespace noughts {

void paintCard(QPainter& painter, const QRect& rect, const QPalette& palette, const QColor& accent)
{
    constexpr double radius = 13;
    const Theme& theme = Theme::of(palette);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = paintRaised(painter, rect, radius, theme.surface, theme);
    if (accent.isValid())
        paintRounded(painter, face.marginsAdded(QMarginsF() + 1), radius + 1, QPen(accent, 2.5),
                     Qt::NoBrush);
}

void paintCardFocus(QPainter& painter, const QRect& rect, const QPalette& palette)
{
    painter.setPen(QPen(Theme::of(palette).text, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect).adjusted(4, 4, -4, -4), 9, 9);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), palette());
}

} // namespace noughts
