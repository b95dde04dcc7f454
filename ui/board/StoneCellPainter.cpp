#include "ui/board/StoneCellPainter.h"

#include "ui/board/MarkShape.h"

namespace noughts {

StoneCellPainter::StoneCellPainter(QPainter& painter, const Subject& subject)
    : CellPainter(painter, subject, Theme::woodOf(subject.option.palette))
{
}

void StoneCellPainter::paintGround() const
{
    const Cell topRight{rules().width() - 1, rules().height() - 1};
    const double width = lineWidth(1.0 / 42);
    const double offset = wholePixels((side() - width) / 2);
    const QPointF crossing = rect().topLeft() + QPointF(offset, offset);
    const QRectF lined(rectOf({0, topRight.row}).topLeft() + QPointF(offset, offset),
                       side() * QSizeF(topRight.column, topRight.row) + QSizeF(width, width));
    painter().fillRect(lined & QRectF(rect().left(), crossing.y(), side(), width), theme().grid);
    painter().fillRect(lined & QRectF(crossing.x(), rect().top(), width, side()), theme().grid);
    if (isStarPoint(rules(), cell())) {
        const double radius = std::max(2.0, 0.1 * side());
        painter().setRenderHint(QPainter::Antialiasing);
        painter().setPen(Qt::NoPen);
        painter().setBrush(theme().grid);
        painter().drawEllipse(crossing + QPointF(width, width) / 2, radius, radius);
    }
}

/// An outline is square, to show at the corners that a stone leaves free.
void StoneCellPainter::paintPad(const QPen& pen, const QBrush& brush) const
{
    if (pen.style() == Qt::NoPen) {
        paintDisc(side() / 2, brush);
        return;
    }
    constexpr double inset = 1.5;
    painter().setPen(pen);
    painter().setBrush(brush);
    painter().drawRoundedRect(rect().adjusted(inset, inset, -inset, -inset), 0.16 * side(),
                              0.16 * side());
}

void StoneCellPainter::paintPiece(const Piece& piece) const
{
    // It shrinks to leave a halo in sight around it.
    const double halo = isLit() ? 1 : piece.victory;
    const double inset =
        (piece.isVanishing ? 0.18 : 0.08 * halo + 0.1 * (1 - piece.progress)) * side();
    if (piece.isVanishing) {
        painter().setPen(QPen(theme().text, std::max(1.5, side() / 14), Qt::DotLine, Qt::RoundCap));
        painter().setBrush(Qt::NoBrush);
        painter().drawEllipse(rect().center(), 0.42 * side(), 0.42 * side());
    }
    static const QPalette onWood = Theme::light().palette();
    painter().setOpacity(piece.opacity * piece.progress);
    paintStone(painter(), rect().adjusted(inset, inset, -inset, -inset), piece.mark, onWood);
    painter().setOpacity(1);

    const bool isBlack = piece.mark == Mark::X;
    // The dark theme's colours are made for a dark ground, such as a black stone.
    const Theme& onStone = isBlack ? Theme::dark() : Theme::light();
    const QColor accent = withAlpha(onStone.o, piece.progress);
    if (!piece.caption.isEmpty()) {
        paintCaption(rect(), piece.caption,
                     (piece.caption.size() < 3 ? 0.43 : 0.35) * (side() - inset), onStone.text);
        if (piece.isLast && piece.victory < 1) {
            const double diameter = side() - 2 * inset;
            painter().setPen(QPen(accent, std::max(1.5, 0.06 * diameter)));
            painter().setBrush(Qt::NoBrush);
            painter().drawEllipse(rect().center(), 0.4 * diameter, 0.4 * diameter);
        }
    } else if (piece.isLast) {
        paintDisc(0.13 * side(), accent);
    }
}

void StoneCellPainter::clearForNote() const
{
    if (!isLit())
        paintDisc(0.4 * side(), theme().surface);
}

void StoneCellPainter::paintDisc(double radius, const QBrush& brush) const
{
    painter().setPen(Qt::NoPen);
    painter().setBrush(brush);
    painter().drawEllipse(rect().center(), radius, radius);
}

void paintWood(QPainter& painter, const QRectF& rect, const QPalette& palette)
{
    const double radius = std::clamp(std::min(rect.width(), rect.height()) / 14, 2.0, 16.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::woodOf(palette).surface);
    painter.drawRoundedRect(rect, radius, radius);
}

bool isStarPoint(const Rules& rules, Cell cell)
{
    const int shorter = std::min(rules.width(), rules.height());
    const int inset = shorter >= 12 ? 3 : 2;
    const auto isOuter = [&](int at, int count) { return at == inset || at == count - 1 - inset; };
    const auto isMiddle = [](int at, int count) { return 2 * at == count - 1; };
    const bool isOuterColumn = isOuter(cell.column, rules.width());
    const bool isOuterRow = isOuter(cell.row, rules.height());
    const bool isMiddleColumn = isMiddle(cell.column, rules.width());
    const bool isMiddleRow = isMiddle(cell.row, rules.height());
    if (shorter >= 17)
        return (isOuterColumn || isMiddleColumn) && (isOuterRow || isMiddleRow);
    return (isMiddleColumn && isMiddleRow) || (shorter >= 8 && isOuterColumn && isOuterRow);
}

} // namespace noughts
