#include "ui/pictures/BoardPicture.h"

#include "ui/board/BoardDelegate.h"
#include "ui/board/BoardModel.h"
#include "ui/words/Naming.h"

namespace noughts {

void paintBoardPicture(QPainter& painter, const QRectF& room, const Board& board,
                       const QPalette& palette)
{
    BoardModel model;
    model.setBoard(board);
    BoardDelegate delegate(model);
    delegate.look().showsStones = Naming::hasStones(board.rules());

    // Cells are whole pixels, so they are drawn large and scaled down together.
    const QSize cells(model.columnCount(), model.rowCount());
    const QSizeF fitted = QSizeF(cells).scaled(room.size(), Qt::KeepAspectRatio);
    const double density = painter.device()->devicePixelRatioF();
    const int side = std::max(12, qRound(2 * density * fitted.width() / cells.width()));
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

    QRectF target({}, fitted);
    target.moveCenter(room.center());
    painter.drawImage(target.toRect(),
                      image.scaled(target.toRect().size() * density, Qt::IgnoreAspectRatio,
                                   Qt::SmoothTransformation));
}

} // namespace noughts
