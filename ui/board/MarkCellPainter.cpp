#include "ui/board/MarkCellPainter.h"

#include "ui/board/MarkShape.h"

namespace noughts {

MarkCellPainter::MarkCellPainter(QPainter& painter, const Subject& subject)
    : CellPainter(painter, subject, Theme::of(subject.option.palette))
{
}

/// Each cell draws its left and top edges.
void MarkCellPainter::paintGround() const
{
    const double width = wholePixels(side() / 45);
    const QRectF left(rect().topLeft(), QSizeF(width, side()));
    const QRectF top(rect().topLeft(), QSizeF(side(), width));
    // 3x3 is the open grid that everyone draws. Larger boards read better with a border.
    const bool hasBorder = rules().cellCount() > 9;
    if (hasBorder || cell().column > 0)
        painter().fillRect(left, theme().grid);
    if (hasBorder || cell().row < rules().height() - 1)
        painter().fillRect(top, theme().grid);
    if (hasBorder && cell().column == rules().width() - 1)
        painter().fillRect(left.translated(side() - width, 0), theme().grid);
    if (hasBorder && cell().row == 0)
        painter().fillRect(top.translated(0, side() - width), theme().grid);
}

void MarkCellPainter::paintPad(const QPen& pen, const QBrush& brush) const
{
    const double inset = std::max(2.0, 0.07 * side());
    const double radius = 0.12 * side();
    painter().setPen(pen);
    painter().setBrush(brush);
    painter().drawRoundedRect(rect().adjusted(inset, inset, -inset, -inset), radius, radius);
}

void MarkCellPainter::paintPiece(const Piece& piece) const
{
    const QColor color = theme().colorOf(piece.mark);
    if (piece.isLast && piece.victory < 1 && !isLit())
        paintPad(Qt::NoPen, withAlpha(color, side() < 64 ? 0.24 : 0.11));
    if (piece.victory < 1)
        paintFace(piece, withAlpha(color, piece.opacity), theme().text);
    if (piece.victory <= 0)
        return;

    // A round bead has no room for a number.
    const double inset = (side() < 64 ? 0.04 : 0.07) * side();
    const double radius = piece.number > 0 ? 0.24 * side() : side() / 2 - inset;
    painter().setPen(Qt::NoPen);
    painter().setBrush(withAlpha(lineColor(piece.mark), piece.victory));
    painter().drawRoundedRect(rect().adjusted(inset, inset, -inset, -inset), radius, radius);
    const QColor ink = withAlpha(theme().onAccent, piece.victory);
    paintFace(piece, ink, ink);
}

/// A number takes a band at the top, and the mark shrinks into the rest.
void MarkCellPainter::paintFace(const Piece& piece, const QColor& markColor,
                                const QColor& numberColor) const
{
    QRectF room = rect();
    if (piece.number > 0) {
        const double pixelSize = std::min(0.36 * side(), 9 + 0.07 * side());
        const QRectF band(rect().left(), rect().top() + 0.08 * side(), side(), pixelSize);
        paintNumber(band, piece.number, pixelSize, numberColor);
        const double height = rect().bottom() - 0.06 * side() - band.bottom();
        room.setSize(QSizeF(1, 1) * std::min(side(), (side() < 64 ? 1.5 : 1.25) * height));
        room.moveCenter({rect().center().x(), band.bottom() + height / 2 - 0.02 * side()});
    }
    if (piece.isVanishing)
        paintDottedMark(painter(), room, piece.mark, markColor);
    else
        paintMark(painter(), room, piece.mark, markColor, piece.progress);
}

} // namespace noughts
