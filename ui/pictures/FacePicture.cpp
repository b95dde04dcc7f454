#include "ui/pictures/FacePicture.h"

#include "ui/style/Theme.h"

namespace noughts {

void paintPortrait(QPainter& painter, const QRectF& square, const Face& face,
                   const QPalette& palette)
{
    const QColor color = Theme::of(palette).colorOf(face.side);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color, 0.14));
    painter.drawEllipse(square);
    painter.setPen(color);
    painter.drawText(square, Qt::AlignCenter, face.name.left(1));
    painter.restore();
}

} // namespace noughts
