#include "ui/pictures/BoardPicture.h"

#include "ui/board/BoardDelegate.h"
#include "ui/board/BoardModel.h"
#include "ui/board/StoneCellPainter.h"
#include "ui/words/Naming.h"

namespace noughts {

void paintBoardPicture(QPainter& painter, const QRectF& room, const Board& board,
                       const QPalette& palette)
{
    BoardModel model;
    model.setBoard(board);
    BoardDelegate delegate(model);
    delegate.look().showsStones = Naming::hasStones(board.rules());
    delegate.look().showsLastMove = false;

    const QSize cells(model.columnCount(), model.rowCount());
    const double density = painter.device()->devicePixelRatioF();
    const double fitting =
        density * std::min(room.width() / cells.width(), room.height() / cells.height());
    if (fitting <= 0)
        return;
    // Cells are whole pixels. Those too small for that are drawn large, and scaled down together.
    const bool isScaled = fitting < 8;
    const int side = isScaled ? 16 : static_cast<int>(fitting);
    // Each line keeps about a pixel, unless so many dark ones would blot out the wood.
    if (isScaled)
        delegate.look().thinnestLine =
            std::min(side / fitting + 1, delegate.look().showsStones ? 2.0 : 3.0);
    QImage image(cells * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter cellPainter(&image);
    QStyleOptionViewItem option;
    option.palette = palette;
    for (int row = 0; row < cells.height(); ++row) {
        for (int column = 0; column < cells.width(); ++column) {
            option.rect = {column * side, row * side, side, side};
            delegate.paint(&cellPainter, option, model.index(row, column));
        }
    }
    cellPainter.end();

    if (isScaled)
        image = image.scaled((cells * fitting).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    image.setDevicePixelRatio(density);
    const QSizeF size = image.deviceIndependentSize();
    const QPointF corner = room.center() - QPointF(size.width(), size.height()) / 2;
    const QRectF target(QPointF((density * corner).toPoint()) / density, size);
    painter.save();
    if (delegate.look().showsStones)
        paintWood(painter, target, palette);
    painter.drawImage(target.topLeft(), image);
    painter.restore();
}

} // namespace noughts
