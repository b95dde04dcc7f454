#include "ui/style/Icons.h"

#include "ui/pictures/PaintedIcon.h"

#include <QFile>
#include <QPalette>
#include <QSvgRenderer>

namespace noughts {

QIcon themedIcon(const QString& name)
{
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return paintedIcon(
        [svg = file.readAll()](QPainter& painter, const QRectF& square, const QPalette& palette) {
            const QColor color = palette.color(QPalette::ButtonText);
            painter.save();
            painter.setOpacity(color.alphaF());
            QSvgRenderer(QByteArray(svg).replace("currentColor", color.name().toLatin1()))
                .render(&painter, square);
            painter.restore();
        });
}

} // namespace noughts
