#include "ui/panels/MoveDelegate.h"

#include "ui/board/MarkShape.h"
#include "ui/style/Theme.h"

namespace noughts {

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const bool isInRow = m_list->flow() == QListView::LeftToRight;
    // All items are as wide as each other, and the first is in words.
    const QFontMetrics& metrics = option.fontMetrics;
    const int width =
        std::max(metrics.horizontalAdvance("000a00???") + m_list->itemHeight(),
                 metrics.horizontalAdvance(index.siblingAtRow(0).data().toString()) + 12);
    return {isInRow ? width : 0, m_list->itemHeight()};
}

void MoveDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Theme& theme = Theme::of(option.palette);
    const int ply = index.row();
    const int cursor = m_list->game().cursor();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (ply == cursor) {
        painter->setPen(m_list->hasFocus() ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
        painter->setBrush(theme.window);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 6, 6);
    }
    painter->setPen(theme.mutedText);
    if (ply == 0 || ply > m_list->game().length()) {
        painter->drawText(option.rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                          index.data().toString());
        painter->restore();
        return;
    }

    const int side = option.rect.height();
    QRectF part(option.rect.topLeft(), QSizeF(option.fontMetrics.horizontalAdvance("000"), side));
    painter->drawText(part, Qt::AlignRight | Qt::AlignVCenter, QString::number(ply));
    part = {part.right() + 2, part.top(), 1.0 * side, 1.0 * side};
    const QRectF badge = part.adjusted(3, 3, -3, -3);
    const Mark mark = m_list->game().moverAfter(ply - 1);
    painter->setOpacity(ply > cursor ? 0.5 : 1);
    if (m_list->look().showsStones)
        paintStone(*painter, badge, mark, option.palette);
    else
        paintMark(*painter, badge, mark, theme.colorOf(mark));
    const bool isInWords = m_list->look().namesCells || m_list->game().moves()[ply - 1] == passMove;
    if (!isInWords)
        paintThumbnail(*painter, badge.translated(side, 0), ply);
    painter->setOpacity(1);

    const QRectF rest = QRectF(option.rect).adjusted(part.right() - option.rect.left(), 0, -4, 0);
    painter->setPen(ply > cursor ? theme.mutedText : theme.text);
    if (isInWords)
        painter->drawText(rest, Qt::AlignVCenter, index.data().toString());
    const QString remark = index.data(Qt::UserRole).toString();
    painter->setPen(remark == u'!' ? theme.good : theme.bad);
    painter->drawText(rest, Qt::AlignVCenter | Qt::AlignRight, remark);
    painter->restore();
}

void MoveDelegate::paintThumbnail(QPainter& painter, const QRectF& room, int ply) const
{
    constexpr int mostCellsDrawn = 7;
    const Theme& theme = Theme::of(m_list->palette());
    const Rules& rules = m_list->game().rules();
    const int longerSide = std::max(rules.width(), rules.height());
    const double step = room.width() / longerSide;
    const auto squareOf = [&](Cell cell) {
        return QRectF(room.left() + cell.column * step,
                      room.top() + (rules.height() - 1 - cell.row) * step, step, step);
    };
    if (rules.traits().layout == Layout::Regions) {
        for (const Region& region : m_list->game().board().regions())
            painter.fillRect(squareOf(region.centre).marginsAdded(QMarginsF() + (step - 0.5)),
                             theme.border);
    } else if (longerSide > mostCellsDrawn) {
        painter.fillRect(squareOf({0, 0}) | squareOf({rules.width() - 1, rules.height() - 1}),
                         theme.border);
    } else {
        for (int cell = 0; cell < rules.cellCount(); ++cell)
            painter.fillRect(squareOf(rules.cellAt(cell)).adjusted(0.5, 0.5, -0.5, -0.5),
                             theme.border);
    }
    const double grown = std::max(-0.5, (room.width() / 5 - step) / 2);
    painter.fillRect(
        squareOf(m_list->game().moves()[ply - 1]).adjusted(-grown, -grown, grown, grown),
        theme.colorOf(m_list->game().moverAfter(ply - 1)));
}

} // namespace noughts
