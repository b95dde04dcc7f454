#include "ui/board/NotePainter.h"

#include "ui/style/Labels.h"

#include <QPainter>

namespace noughts {

void paintValueNote(QPainter& painter, const QStyleOptionViewItem& cell, const Theme& theme,
                    const ValueNote& note, const QString& longest)
{
    using Kind = ValueNote::Kind;
    const double side = cell.rect.width();
    QFont sized = cell.font;
    sized.setBold(note.kind == Kind::Win || note.isStrong);
    sized.setItalic(note.kind == Kind::Estimate);
    sized.setPixelSize(qRound(std::clamp(0.11 * side, 12.0, 22.0)));
    const QString& measured = note.kind == Kind::Estimate ? note.text : longest;
    const bool fits = QFontMetricsF(sized).horizontalAdvance(measured) < 0.72 * side;
    if (!fits)
        sized.setPixelSize(
            qRound(std::clamp((note.shortText.size() > 2 ? 0.34 : 0.4) * side, 1.0, 20.0)));
    const QString text = fits ? note.text : note.shortText;
    if (const double spill = QFontMetricsF(sized).horizontalAdvance(text) / (0.64 * side);
        !fits && spill > 1)
        sized.setPixelSize(std::max(1, qRound(sized.pixelSize() / spill)));

    const QFontMetricsF metrics(sized);
    QRectF badge(0, 0, fits ? metrics.horizontalAdvance(text) + 0.14 * side : 0.76 * side,
                 metrics.height() + 0.06 * side);
    badge.moveCenter(QRectF(cell.rect).center());
    QColor ink = note.shade ? theme.mutedText : theme.text;
    if (note.kind != Kind::Estimate) {
        const double radius = note.kind == Kind::Loss ? 2 : badge.height() / 2;
        painter.setPen(note.kind == Kind::Draw ? QPen(theme.mutedText, 1.5) : QPen(Qt::NoPen));
        const QColor fill = note.kind == Kind::Win ? theme.good : theme.surface;
        painter.setBrush(note.kind == Kind::Loss ? withAlpha(theme.bad, 0.14) : fill);
        painter.drawRoundedRect(badge, radius, radius);
        ink = note.kind == Kind::Loss ? theme.bad : theme.text;
    }
    painter.setFont(sized);
    painter.setPen(note.kind == Kind::Win ? theme.onAccent : ink);
    painter.drawText(cell.rect, Qt::AlignCenter, text);
}

void paintEngineMove(QPainter& painter, const QStyleOptionViewItem& cell, const ValueNote& note)
{
    // White can be read on each, and each stands out from wood and from either theme's ground.
    constexpr std::array<QRgb, 3> fills{0x17733F, 0x477A5F, 0x68716E};
    const double side = std::min(cell.rect.width(), 72);
    QRectF plate(0, 0, 0.86 * side, 0.6 * side);
    plate.moveCenter(QRectF(cell.rect).center());
    const int rank = note.kind == ValueNote::Kind::Win ? 0 : std::min(*note.rank, 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(note.kind == ValueNote::Kind::Loss ? Theme::light().bad
                                                        : QColor(fills.at(rank)));
    painter.drawRoundedRect(plate, 0.14 * side, 0.14 * side);
    QFont font = cell.font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(0.42 * side)));
    painter.setFont(fittedFont(font, note.shortText, 0.9 * plate.width(), 0.5));
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, note.shortText);
}

void paintImaginedMoves(QPainter& painter, const QStyleOptionViewItem& cell,
                        const ImaginedVisits& visits, bool isAside, bool isAmongStones)
{
    const Theme& theme = Theme::of(cell.palette);
    const QRectF room = cell.rect;
    const int count = static_cast<int>(visits.size());
    const double side = std::clamp(room.width() * (isAside || count > 1 ? 0.4 : 0.56), 12.0, 26.0);
    const double margin = room.width() > 64 ? 8 : 0.5;
    const double step = 1.12 * side;
    const int columns =
        std::max(1, std::min(count, static_cast<int>((room.width() - margin) / step)));
    const int rows = (count + columns - 1) / columns;
    QRectF block(0, 0, side + (columns - 1) * step, side + (rows - 1) * step);
    block.moveCenter(room.center());
    if (isAside)
        block.moveTopRight(room.topRight() + QPointF(-margin, margin));

    QFont font = cell.font;
    font.setBold(true);
    for (int index = 0; index < count; ++index) {
        const auto [number, mark] = visits[index];
        const QRectF tag(block.topLeft() + step * QPointF(QPoint(index % columns, index / columns)),
                         QSizeF(side, side));
        const QColor stone(mark == Mark::X ? Qt::black : Qt::white);
        const QColor onStone(mark == Mark::X ? Qt::white : Qt::black);
        painter.setBrush(isAmongStones ? stone : theme.surface);
        painter.setPen(
            QPen(isAmongStones ? onStone : theme.colorOf(mark), std::max(1.0, side / 16)));
        painter.drawRoundedRect(tag, 0.2 * side, 0.2 * side);
        font.setPixelSize(qRound((number < 10 ? 0.72 : 0.58) * side));
        painter.setFont(font);
        painter.drawText(tag, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }
}

} // namespace noughts
