#include "ui/style/Card.h"

#include "ui/style/Theme.h"

#include <QPainter>

namespace noughts {

void paintCard(QPainter& painter, const QRect& rect, const QPalette& palette, const QColor& accent)
{
    constexpr double radius = 12;
    const Theme& theme = Theme::of(palette);
    const double width = accent.isValid() ? 2 : 1;
    const double inset = width / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accent.isValid() ? accent : theme.border, width));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), palette());
}

} // namespace noughts
