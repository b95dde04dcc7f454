#include "ui/style/MenuLook.h"

#include "ui/style/Labels.h"
#include "ui/style/Shapes.h"

namespace noughts {
namespace {

constexpr int menuInset = 5;

/// A rule, or the title of a section.
void paintMenuSeparator(QPainter& painter, const QStyleOptionMenuItem& item)
{
    const Theme& theme = Theme::of(item.palette);
    const int indent = menuInset + item.fontMetrics.height() / 2;
    const QRect room = item.rect.adjusted(indent, 0, -indent, 0);
    if (item.text.isEmpty()) {
        painter.fillRect(room.left(), room.center().y(), room.width(), 1, theme.border);
        return;
    }
    QFont font = scaledFont(item.font, 0.9);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(theme.mutedText);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text);
}

/// The tick of a switch or of the choice that is made, or else the item's icon.
void paintMenuSign(QPainter& painter, const QStyleOptionMenuItem& item, const QRect& room,
                   const QColor& ink)
{
    const bool isEnabled = item.state.testFlag(QStyle::State_Enabled);
    const bool isSelected = isEnabled && item.state.testFlag(QStyle::State_Selected);
    if (item.checked) {
        paintTick(painter, room, isEnabled && !isSelected ? Theme::of(item.palette).accent : ink);
        return;
    }
    const QIcon::Mode mode = isSelected ? QIcon::Selected : QIcon::Normal;
    item.icon.paint(&painter, room, Qt::AlignCenter, isEnabled ? mode : QIcon::Disabled);
}

} // namespace

QSize menuItemSize(const QStyleOptionMenuItem& item, const QSize& text)
{
    const int line = item.fontMetrics.height();
    if (item.menuItemType == QStyleOptionMenuItem::Separator && item.text.isEmpty())
        return {line, line / 2 + 1};
    // The menu adds the width of its longest shortcut.
    return {text.width() + 4 * line + 2 * menuInset, line * 7 / 4};
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item, int mnemonicFlag)
{
    const Theme& theme = Theme::of(item.palette);
    painter.fillRect(item.rect, theme.surface);
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        paintMenuSeparator(painter, item);
        return;
    }
    const int line = item.fontMetrics.height();
    const QRect row = item.rect.adjusted(menuInset, 0, -menuInset, 0);
    QColor ink = theme.text;
    QColor faint = theme.mutedText;
    if (!item.state.testFlag(QStyle::State_Enabled)) {
        ink = faint = withAlpha(theme.mutedText, 0.6);
    } else if (item.state.testFlag(QStyle::State_Selected)) {
        ink = faint = theme.onAccent;
        paintRounded(painter, row, 0.4 * line, Qt::NoPen, theme.accent);
    }
    const auto square = [&](int left) {
        return QStyle::visualRect(item.direction, row,
                                  {left, row.top() + (row.height() - line) / 2, line, line});
    };
    paintMenuSign(painter, item, square(row.left() + line / 3), ink);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintChevron(painter, square(row.right() - line * 5 / 4),
                     item.direction == Qt::LeftToRight ? Qt::RightArrow : Qt::LeftArrow, faint);

    const QRect words =
        QStyle::visualRect(item.direction, row, row.adjusted(line * 5 / 3, 0, -line / 2, 0));
    const int flags = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;
    painter.setFont(item.font);
    painter.setPen(ink);
    painter.drawText(words, flags | Qt::AlignLeft | mnemonicFlag, item.text.section(u'\t', 0, 0));
    painter.setPen(faint);
    painter.drawText(words, flags | Qt::AlignRight, item.text.section(u'\t', 1));
}

void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item, int mnemonicFlag)
{
    const Theme& theme = Theme::of(item.palette);
    const bool isEnabled = item.state.testFlag(QStyle::State_Enabled);
    QColor ink = isEnabled ? theme.text : withAlpha(theme.mutedText, 0.6);
    if (isEnabled && item.state.testFlag(QStyle::State_Selected)) {
        const bool isEntered =
            item.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_HasFocus);
        paintRounded(painter, item.rect.adjusted(0, 2, 0, -1), 0.4 * item.fontMetrics.height(),
                     Qt::NoPen, isEntered ? theme.accent : withAlpha(theme.text, 0.06));
        ink = isEntered ? theme.onAccent : ink;
    }
    painter.setPen(ink);
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextSingleLine | mnemonicFlag, item.text);
}

} // namespace noughts
