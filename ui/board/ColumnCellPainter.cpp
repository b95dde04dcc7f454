#include "ui/board/ColumnCellPainter.h"

#include "ui/board/Disc.h"

#include <QPainterPath>

namespace noughts {

ColumnCellPainter::ColumnCellPainter(QPainter& painter, const Subject& subject)
    : CellPainter(painter, subject, Theme::of(subject.option.palette))
{
}

void ColumnCellPainter::paintGround() const
{
    const double hole = 0.41 * side();
    painter().setRenderHint(QPainter::Antialiasing);
    paintCircle(hole + 1, Qt::NoPen, theme().surface);
    if (const auto disc = FallingDisc::of(model(), look());
        disc && disc->cell.column == cell().column)
        paintDisc(painter(), rectOf(disc->cell).translated(0, -disc->height * side()), disc->mark,
                  theme());

    const Cell last{rules().width() - 1, rules().height() - 1};
    QPainterPath rack;
    if (cell().column % last.column == 0 && cell().row % last.row == 0)
        rack.addRoundedRect(rectOf({0, 0}) | rectOf(last), 0.26 * side(), 0.26 * side());
    else
        rack.addRect(rect() + QMarginsF(1, 1, 1, 1));
    rack.addEllipse(rect().center(), hole, hole);
    painter().fillPath(rack, rackColor());
}

/// The column that a click would drop into stands out.
QColor ColumnCellPainter::rackColor() const
{
    const bool isLitUp =
        isInAimedColumn() && look().ghost != Mark::None && model().isInviting(*look().aim);
    return isLitUp ? theme().rack.lighter(&theme() == &Theme::dark() ? 130 : 90) : theme().rack;
}

void ColumnCellPainter::paintPad(const QPen& pen, const QBrush& brush) const
{
    paintCircle((pen.style() == Qt::NoPen ? 0.48 : 0.42) * side(), pen, brush);
}

void ColumnCellPainter::paintPiece(const Piece& piece) const
{
    // The ground shows a disc that is still falling, and no ghost stands in its way.
    if (piece.progress < 1 || (look().markProgress < 1 && cell() == look().aim))
        return;
    if (piece.isLast && piece.victory <= 0)
        paintCircle(0.46 * side(), QPen(theme().colorOf(piece.mark), std::max(1.0, side() / 28)),
                    Qt::NoBrush);
    painter().setOpacity(piece.opacity);
    paintDisc(painter(), rect(), piece.mark, theme(), piece.caption.isEmpty());
    painter().setOpacity(1);
    if (!piece.caption.isEmpty())
        paintCaption(rect(), piece.caption, (piece.caption.size() < 3 ? 0.4 : 0.32) * side(),
                     theme().onAccent);
}

/// On the top row the cursor stands for its column. Lower down it also picks out a cell to be read.
void ColumnCellPainter::paintCursor() const
{
    const auto& refused = model().guide().refused;
    if (refused && refused->column == cell().column && (!look().aim || isInAimedColumn()))
        outlineColumn(theme().bad);
    else if (look().showsCursor && isInAimedColumn() && !model().board().isOver())
        outlineColumn(theme().text);
    if (cell().row + 1 < rules().height())
        CellPainter::paintCursor();
}

void ColumnCellPainter::outlineColumn(const QColor& color) const
{
    const QRectF column =
        rectOf({cell().column, 0}) | rectOf({cell().column, rules().height() - 1});
    painter().setPen(QPen(color, cursorWidth()));
    painter().setBrush(Qt::NoBrush);
    painter().drawRoundedRect(column.marginsRemoved(QMarginsF() + cursorWidth() / 2), 0.26 * side(),
                              0.26 * side());
}

void ColumnCellPainter::paintCircle(double radius, const QPen& pen, const QBrush& brush) const
{
    painter().setPen(pen);
    painter().setBrush(brush);
    painter().drawEllipse(rect().center(), radius, radius);
}

} // namespace noughts
