#include "ui/board/MarkCellPainter.h"

#include "ui/board/MarkShape.h"

namespace noughts {

MarkCellPainter::MarkCellPainter(QPainter& painter, const Subject& subject)
    : CellPainter(painter, subject, Theme::of(subject.option.palette))
{
}

/// A line lies on the border between two cells, so each draws its half of the four round it.
void MarkCellPainter::paintGround() const
{
    const QRectF board = rectOf({0, 0}) | rectOf({rules().width() - 1, rules().height() - 1});
    // A small board is the open grid that everyone draws. Larger ones read better with a border.
    const bool hasBorder = std::max(rules().width(), rules().height()) > 5;
    const double width = lineWidth(hasBorder ? 1.0 / 36 : 1.0 / 27);
    const double before = width < 2 ? 0 : wholePixels(width / 2);
    const QRectF lined = board.marginsRemoved(QMarginsF() + (hasBorder ? 0 : 0.08 * side()));
    const QRectF around = lined & rect().marginsAdded(QMarginsF() + width);
    painter().setRenderHint(QPainter::Antialiasing);
    painter().setPen(Qt::NoPen);
    painter().setBrush(theme().grid);
    const auto paintLine = [&](const QRectF& line) {
        painter().drawRoundedRect(line, width / 2, width / 2);
    };
    for (const double x : {rect().left(), rect().right()}) {
        if (x > board.left() && x < board.right())
            paintLine({x - before, around.top(), width, around.height()});
    }
    for (const double y : {rect().top(), rect().bottom()}) {
        if (y > board.top() && y < board.bottom())
            paintLine({around.left(), y - before, around.width(), width});
    }
    if (hasBorder && !board.contains(rect().marginsAdded(QMarginsF() + 1))) {
        painter().setPen(QPen(theme().grid, width));
        painter().setBrush(Qt::NoBrush);
        painter().drawRoundedRect(board.marginsRemoved(QMarginsF() + width / 2), 0.3 * side(),
                                  0.3 * side());
    }
}

void MarkCellPainter::paintPad(const QPen& pen, const QBrush& brush) const
{
    const double inset = side() < 64 ? 2 : 0.07 * side();
    const double radius = 0.16 * side();
    painter().setPen(pen);
    painter().setBrush(brush);
    painter().drawRoundedRect(rect().adjusted(inset, inset, -inset, -inset), radius, radius);
}

QColor MarkCellPainter::colorOf(const Piece& piece) const
{
    // A band also passes under the tips of the marks beside it.
    const bool isOnTint = !model().board().outcome().lines.empty() || isLit();
    return isOnTint ? theme().strongColorOf(piece.mark) : theme().colorOf(piece.mark);
}

void MarkCellPainter::paintPiece(const Piece& piece) const
{
    const QColor color = colorOf(piece);
    // The last mark is on a pad, which needs an outline to be found among many small cells.
    if (piece.isLast && piece.victory <= 0 && !isLit()) {
        const QPen outline(withAlpha(color, 0.7 * piece.opacity), std::max(1.0, side() / 32));
        paintPad(side() < 64 ? outline : Qt::NoPen, withAlpha(theme().surface, piece.opacity));
    }
    paintFace(piece, withAlpha(color, piece.opacity));
}

/// A caption takes a band at the top, and the mark shrinks into the rest.
void MarkCellPainter::paintFace(const Piece& piece, const QColor& markColor) const
{
    QRectF room = rect();
    if (!piece.caption.isEmpty()) {
        const double pixelSize = std::min(0.36 * side(), 9 + 0.07 * side());
        const QRectF band(rect().left(), rect().top() + 0.08 * side(), side(), pixelSize);
        paintCaption(band, piece.caption, pixelSize, theme().text);
        const double height = rect().bottom() - 0.06 * side() - band.bottom();
        room.setSize(QSizeF(1, 1) * std::min(side(), (side() < 64 ? 1.4 : 1.2) * height));
        room.moveCenter({rect().center().x(), band.bottom() + height / 2 - 0.02 * side()});
    }
    if (piece.isVanishing)
        paintDottedMark(painter(), room, piece.mark, markColor);
    else
        paintMark(painter(), room, piece.mark, markColor, piece.progress);
}

} // namespace noughts
